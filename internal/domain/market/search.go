package market

import (
	"cmp"
	"slices"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/pricelist"
	"github.com/intenthub/intenthub/internal/domain/schedule"
)

// maxChoices is how many other lines a bid lists.
const maxChoices = 5

// Search finds who does what is wanted, and with which line. It belongs to one goroutine.
type Search struct {
	reader   *pricelist.Reader
	wanted   pricelist.Wanted
	matchers map[string]*pricelist.Matcher // by trade
	onlyBy   *schedule.Person              // nil for anyone
	area     *Area                         // nil until one is searched
	needs    Needs
	// unasked are the needs whose lines give way to ordinary ones.
	unasked Needs
	// withAddOns is set for one service of several.
	withAddOns bool
	// mostOwnWords is the most words unknown to the lexicon that any candidate's line shares with the request.
	mostOwnWords int
	fitted       []fitted   // reused for each business
	lines        []*Service // backs every candidate's Lines
}

// Candidate is a business that is asked.
type Candidate struct {
	Business *Business
	// Lines are those that fit best and equally, the likeliest first. There is at least one.
	Lines []*Service
	// Visits takes the place of Lines where a visit has several services, or they are settled.
	Visits [][]*Service
	fit    pricelist.Fit
}

// Options yields the services of each visit that the candidate may bid, the likeliest first.
func (c *Candidate) Options(yield func([]*Service) bool) {
	for _, visit := range c.Visits {
		if !yield(visit) {
			return
		}
	}
	for i := range c.Lines {
		if !yield(c.Lines[i : i+1]) {
			return
		}
	}
}

// Likeliest is the first of the options.
func (c *Candidate) Likeliest() []*Service {
	if len(c.Visits) > 0 {
		return c.Visits[0]
	}
	return c.Lines[:1]
}

type fitted struct {
	service *Service
	pricelist.Fit
}

// NewSearch starts a search.
func NewSearch(reader *pricelist.Reader, wanted pricelist.Wanted) *Search {
	return &Search{reader: reader, wanted: wanted, matchers: map[string]*pricelist.Matcher{}}
}

func (s *Search) matcher(trade string) *pricelist.Matcher {
	if s.matchers[trade] == nil {
		s.matchers[trade] = s.reader.Request(trade, s.wanted).Matcher()
	}
	return s.matchers[trade]
}

// OnlyBy keeps the search to the lines that one person does.
func (s *Search) OnlyBy(person *schedule.Person) { s.onlyBy = person }

// preferMeeting makes a new search prefer the lines that meet some needs.
func (s *Search) preferMeeting(needs Needs) {
	s.needs = needs
	if said := needs.facetWords(); said != "" {
		s.wanted.Wording = append([]string{said}, s.wanted.Wording...)
	}
	s.unasked = needsWhere(func(need knownNeed) bool { return need.OnlyIfAsked }) &^ needs
}

// In gives the area's businesses that do the work, and those of neighbouring trades that do it too.
func (s *Search) In(area *Area) []Candidate {
	s.area = area
	return s.among(area.Businesses)
}

// among is In for the businesses that a function gives for each trade.
func (s *Search) among(ofTrade func(string) []*Business) []Candidate {
	businesses := ofTrade(s.wanted.Trade)
	found := make([]Candidate, 0, len(businesses))
	s.lines = make([]*Service, 0, 2*len(businesses))
	for _, business := range businesses {
		if candidate, asked := s.At(business); asked {
			found = append(found, candidate)
		}
	}
	beside, instead := s.matcher(s.wanted.Trade).Neighbours()
	for _, trade := range beside {
		found = s.addNeighbours(found, ofTrade(trade), trade, true)
	}
	if !slices.ContainsFunc(found, func(c Candidate) bool { return !c.fit.Similar }) {
		for _, trade := range instead {
			found = s.addNeighbours(found, ofTrade(trade), trade, false)
		}
	}
	return found
}

// IsListedIn reports whether a business of the wanted trade has a line for what the request names.
func (s *Search) IsListedIn(town *Town) bool {
	return slices.ContainsFunc(town.Businesses(s.wanted.Trade), func(business *Business) bool {
		candidate, asked := s.At(business)
		return asked && !candidate.fit.Similar && (!s.matcher(s.wanted.Trade).IsGeneral() || candidate.fit.OwnWords > 0)
	})
}

// addNeighbours adds the businesses of another trade that have a fitting line.
// Their ordinary visit answers a general request only if orOrdinary is set.
func (s *Search) addNeighbours(found []Candidate, businesses []*Business, trade string, orOrdinary bool) []Candidate {
	if len(businesses) == 0 {
		return found
	}
	matcher := s.matcher(trade)
	places := make(map[*Business]int, len(found))
	for i, candidate := range found {
		places[candidate.Business] = i
	}
	for _, business := range businesses {
		place, listed := places[business]
		if listed && !found[place].fit.Similar {
			continue
		}
		fits := keepBest(s.fitAll(business, matcher, false))
		if len(fits) == 0 || fits[0].Similar || matcher.IsGeneral() && fits[0].OwnWords == 0 && !orOrdinary {
			continue
		}
		if listed {
			found[place] = s.candidate(business, fits)
		} else {
			found = append(found, s.candidate(business, fits))
		}
	}
	return found
}

// At gives a business's best lines of the wanted trade. asked is false if it does not do the wanted job.
func (s *Search) At(business *Business) (candidate Candidate, asked bool) {
	matcher := s.matcher(s.wanted.Trade)
	fits := keepBest(s.fitAll(business, matcher, false))
	if len(fits) == 0 || fits[0].Similar {
		if !s.mayDoJob(business) {
			return candidate, false
		}
		if len(fits) == 0 || matcher.IsGeneral() {
			all := s.fitAll(business, matcher, true)
			fits = keepBest(slices.DeleteFunc(all, func(f fitted) bool { return !s.mayBeOfJob(f.service) }))
		}
	}
	if len(fits) == 0 {
		return candidate, false
	}
	return s.candidate(business, fits), true
}

// mayDoJob reports whether a business has a line of the wanted job, of a variant, or of no known job.
func (s *Search) mayDoJob(business *Business) bool {
	reach := s.area.reachOf(business)
	return slices.ContainsFunc(business.priceList(s.reader), func(entry listedLine) bool {
		return entry.trade == s.wanted.Trade && s.mayBid(entry.service, reach) && s.mayBeOfJob(entry.service)
	})
}

// mayBid is false for a line that is out of the question, however well it fits.
func (s *Search) mayBid(service *Service, reach reach) bool {
	isDoneByThem := s.onlyBy == nil || service.TermsOf(s.onlyBy) != nil
	return isDoneByThem && (s.withAddOns || !service.AddOn) && reach.takes(service)
}

// MayBe reports whether a service may be the wanted work. So may one that is no longer listed, which is nil.
func (s *Search) MayBe(service *Service) bool {
	if service == nil {
		return true
	}
	beside, instead := s.matcher(s.wanted.Trade).Neighbours()
	isOfTrade := slices.Contains(slices.Concat([]string{s.wanted.Trade}, beside, instead), service.Trade)
	return isOfTrade && (s.mayBeOfJob(service) || s.isCoveredBy(service))
}

func (s *Search) mayBeOfJob(service *Service) bool {
	does, wanted := service.Job, s.wanted.Job
	if does == "" && wanted != "" {
		return s.Line(service).IsUnknown() || s.Fit(service).Related
	}
	return wanted == "" || does == wanted || lexicon.IsVariant(wanted, does) || lexicon.IsVariant(does, wanted)
}

// Judge holds the line that a candidate's own agent has offered against the request. It gives
// the candidate with that line, and how well that fits. ok is false for a line that is not the wanted work.
func (s *Search) Judge(candidate *Candidate, offered *Service) (judged Candidate, score int, ok bool) {
	if offered.AddOn || !s.area.reachOf(candidate.Business).takes(offered) || offered.Trade != candidate.Lines[0].Trade {
		return judged, 0, false
	}
	judged = Candidate{Business: candidate.Business, Lines: []*Service{offered}, fit: s.Fit(offered)}
	if slices.Contains(candidate.Lines, offered) {
		return judged, candidate.fit.Score, true
	}
	return judged, judged.fit.Score, !judged.fit.Similar || s.mayBeOfJob(offered)
}

// fitAll holds a business's lines of the matcher's trade against the request: those
// that may fit, or else every one. An add-on is left out unless it is asked for. The result lasts until the next call.
func (s *Search) fitAll(business *Business, matcher *pricelist.Matcher, everyLine bool) []fitted {
	list, reach := business.priceList(s.reader), s.area.reachOf(business)
	s.fitted = s.fitted[:0]
	for i := range list {
		entry := &list[i]
		if !everyLine && !matcher.MayFit(&entry.Summary) || entry.trade != matcher.Trade || !s.mayBid(entry.service, reach) {
			continue
		}
		line := entry.line
		if s.needs != 0 {
			line = s.lineAt(business, entry.service)
		}
		if fit := matcher.Fit(line); !fit.Similar || !entry.line.IsAddOn() {
			fit.Score += s.forNeeds(business, entry.service, fit)
			s.fitted = append(s.fitted, fitted{entry.service, fit})
		}
	}
	return s.fitted
}

// lineAt reads a service as if its name said which of the needs it meets: one with travel is "z dojazdem".
func (s *Search) lineAt(business *Business, service *Service) *pricelist.Line {
	listing := service.listing()
	listing.Name += (s.needs &^ business.LeastLacks(s.needs, service)).facetWords()
	return s.reader.Line(listing)
}

// forNeeds is what a line gains for the needs that it meets, or loses for serving one that nobody has.
// It tips the choice between lines of one treatment, and no other.
func (s *Search) forNeeds(business *Business, service *Service, fit pricelist.Fit) (points int) {
	const forEach = 2 * pricelist.Tolerance
	if service.Features&s.unasked != 0 {
		points -= forEach
	}
	if s.needs != 0 && !fit.Similar {
		points += forEach * (s.needs &^ business.LeastLacks(s.needs, service)).Count()
	}
	return points
}

// keepBest leaves the lines that fit as well as the best one, in order.
func keepBest(fits []fitted) []fitted {
	if len(fits) < 2 {
		return fits
	}
	best := &fits[0]
	for i := range fits {
		if fits[i].Score > best.Score {
			best = &fits[i]
		}
	}
	least, similar := best.Score-pricelist.Tolerance, best.Similar
	return bestFirst(slices.DeleteFunc(fits, func(f fitted) bool { return f.Score < least || f.Similar != similar }))
}

func bestFirst(fits []fitted) []fitted {
	slices.SortStableFunc(fits, func(a, b fitted) int { return cmp.Compare(b.Score, a.Score) })
	return fits
}

func (s *Search) candidate(business *Business, fits []fitted) Candidate {
	best, start := fits[0].Fit, len(s.lines)
	for _, equal := range fits {
		s.lines = append(s.lines, equal.service)
	}
	if !best.Similar {
		s.mostOwnWords = max(s.mostOwnWords, best.OwnWords)
	}
	return Candidate{Business: business, Lines: slices.Clip(s.lines[start:]), fit: best}
}

// IsSimilar reports whether a candidate's lines are only the nearest thing. It
// is final once all candidates have been found, since one may have a word that the others lack.
func (s *Search) IsSimilar(candidate *Candidate) bool {
	return candidate.fit.Similar || candidate.fit.OwnWords == 0 && s.mostOwnWords > 0
}

// Fit holds one service against the request.
func (s *Search) Fit(service *Service) pricelist.Fit {
	return s.matcher(service.Trade).Fit(s.Line(service))
}

// Line reads a service's name.
func (s *Search) Line(service *Service) *pricelist.Line { return service.line(s.reader) }

// Choices gives the other lines of a business that may be meant, beside the one that bids.
func (s *Search) Choices(business *Business, bidding *Service) (choices []*Service) {
	matcher := s.matcher(bidding.Trade)
	fits := s.fitAll(business, matcher, false)
	if matcher.IsGeneral() && len(fits) <= maxChoices {
		fits = s.fitAll(business, matcher, true)
	}
	anyFits := slices.ContainsFunc(fits, func(f fitted) bool { return !f.Similar })
	fits = slices.DeleteFunc(fits, func(f fitted) bool {
		mayBeMeant := (f.Related || matcher.IsGeneral()) && (!f.Similar || !anyFits)
		return !mayBeMeant || f.service == bidding || s.Line(f.service).IsAddOn()
	})
	for _, other := range bestFirst(fits)[:min(len(fits), maxChoices)] {
		choices = append(choices, other.service)
	}
	return choices
}
