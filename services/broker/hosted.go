package broker

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/money"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// answerHosted answers for some businesses that the hub hosts.
func (r *round) answerHosted(ctx context.Context, bidders []*bidder) error {
	if err := r.loadDiaries(ctx, bidders, r.asked.dates); err != nil {
		return err
	}
	var without []*bidder
	for _, b := range bidders {
		r.answer(b)
		if !b.hasBid() {
			without = append(without, b)
		}
	}
	return r.findNextDates(ctx, without, r.daysAfter(r.asked.dates.Last))
}

// answer looks for an offer within the budget, and else for any. Within that, it meets as many needs as it can.
func (r *round) answer(b *bidder) {
	r.orderLines(b)
	for _, limit := range r.priceLimits() {
		if r.findAnyOffer(b, limit, true) || r.hasChoiceOfPeople(b) && r.findAnyOffer(b, limit, false) {
			b.status = brokerv1.OutcomeStatus_OUTCOME_STATUS_BID
			return
		}
	}
	b.status = brokerv1.OutcomeStatus_OUTCOME_STATUS_CLOSED
	plan := &b.business.Schedule
	if slices.ContainsFunc(r.asked.in(plan.Zone).days, plan.IsOpen) {
		b.status = brokerv1.OutcomeStatus_OUTCOME_STATUS_NO_SLOT
	}
	b.services, b.staffNeeds = b.candidate.Likeliest(), 0
}

// orderLines puts the cheapest first among lines that fit equally, for one who sorts by price.
func (r *round) orderLines(b *bidder) {
	if r.intent.GetSort() == sortByPrice {
		slices.SortStableFunc(b.candidate.Lines, func(x, y *market.Service) int { return cmp.Compare(x.Price, y.Price) })
	}
}

// hasChoiceOfPeople reports whether it matters to the needs who does the work.
func (r *round) hasChoiceOfPeople(b *bidder) bool {
	return r.criteria.needs != 0 && len(b.business.StaffFeatures) > 0
}

// findAnyOffer takes the first of the candidate's options that has an offer: with the best suited people only, or with anyone.
func (r *round) findAnyOffer(b *bidder, limit money.Amount, onlySuited bool) bool {
	for b.services = range b.candidate.Options {
		b.staffNeeds = 0
		if onlySuited && r.hasChoiceOfPeople(b) {
			b.staffNeeds = r.criteria.needs &^ r.leastLacks(b)
		}
		if r.findOffer(b, limit) {
			return true
		}
	}
	return false
}

// leastLacks gives the needs that the bidder's visit does not meet even with the best suited people.
func (r *round) leastLacks(b *bidder) (lacks market.Needs) {
	for _, service := range b.services {
		lacks |= b.business.LeastLacks(r.criteria.needs, service)
	}
	return lacks
}

func (r *round) priceLimits() []money.Amount {
	if r.criteria.budget == unlimited {
		return []money.Amount{unlimited}
	}
	return []money.Amount{r.criteria.budget, unlimited}
}

// unlimited is above what any visit costs.
const unlimited money.Amount = math.MaxInt64

// findOffer sets the bidder's offer to its start nearest to the wanted time, else
// to its earliest. It reports false if it has none that costs at most limit.
func (r *round) findOffer(b *bidder, limit money.Amount) (found bool) {
	finder := r.finderFor(b)
	if limit != unlimited && finder.Visit.LeastPrice() > limit {
		return false
	}
	// take considers the free starts of a span, or only the first.
	take := func(day *schedule.Day, starts schedule.Span, onlyFirst bool) {
		for placement := range finder.Free(day, starts) {
			if !r.mayOffer(b, &placement, limit) {
				continue
			}
			lateness := r.criteria.lateness(day, placement.Start)
			if !found || b.isBeatenBy(placement.Start, lateness) {
				b.offer, found = r.offerOf(b, &placement, lateness), true
			}
			if onlyFirst {
				return
			}
		}
	}
	for day, starts := range r.bookable(b, r.asked) {
		if !r.criteria.timed {
			take(day, starts, true)
		} else {
			wanted := day.At(r.criteria.at)
			take(day, starts.Within(schedule.Span{Start: wanted, End: starts.End}), true)
			earlier := schedule.Span{Start: starts.Start, End: wanted}
			if found {
				earlier.Start = wanted - b.lateness
			}
			take(day, starts.Within(earlier), false)
		}
		if found && (b.lateness == 0 || !r.criteria.timed) {
			break
		}
	}
	return found
}

func (r *round) mayOffer(b *bidder, placement *schedule.Placement, limit money.Amount) bool {
	return placement.Price <= limit && !r.isExcluded(b.business, placement.Span)
}

func (r *round) offerOf(b *bidder, placement *schedule.Placement, lateness int64) offer {
	o := offer{start: placement.Start, end: placement.End, lateness: lateness, listPrice: placement.Price, floor: placement.Price}
	o.lacks = b.business.Lacks(r.criteria.needs, placement)
	if r.config.Negotiator && r.moved == nil {
		o.floor = 0
		for _, item := range placement.Items {
			o.floor += min(item.Price, b.business.Service(item.Service.ID).Floor)
		}
	}
	o.meet(b.target)
	return o
}

// isBeatenBy reports whether a start is nearer to the wanted time than the offer's, or as near and earlier.
func (o *offer) isBeatenBy(start, lateness int64) bool {
	return lateness < o.lateness || lateness == o.lateness && start < o.start
}

// meet lowers a hosted offer to a price, or as far towards it as it may go.
func (o *offer) meet(target money.Amount) { o.price = min(o.listPrice, max(target, o.floor)) }

// bookable yields each day, with the time in which the bidder may start a visit within the wanted hours.
// It gives the round's finder that day's diary.
func (r *round) bookable(b *bidder, days *calendar) iter.Seq2[*schedule.Day, schedule.Span] {
	return func(yield func(*schedule.Day, schedule.Span) bool) {
		zoned := days.in(b.business.Schedule.Zone)
		for i := range zoned.days {
			day := &zoned.days[i]
			r.finder.Diary = b.weeks.on(day.Date)
			if !yield(day, r.startsOn(b, day, zoned.today)) {
				return
			}
		}
	}
}

func (r *round) startsOn(b *bidder, day *schedule.Day, today schedule.Date) schedule.Span {
	return b.business.Schedule.Bookable(r.now.Unix(), today, day).Within(r.criteria.hours(day))
}

// finderFor sets the round's finder to the bidder's visit.
func (r *round) finderFor(b *bidder) *schedule.Finder {
	f := &r.finder
	f.Schedule, f.Own = &b.business.Schedule, nil
	if r.moved != nil {
		f.Visit = r.moved.Visit("")
		return f
	}
	f.Visit = schedule.NewVisit(b.business.Meeting(b.staffNeeds, market.Steps(b.services, r.staff)), r.customers(b))
	for _, held := range r.changes.GetOwnHolds() {
		if placement, ok := r.placementOf(held, b); ok {
			f.Own = append(f.Own, placement)
		}
	}
	return f
}

// customers is how many times the bidder's services are done: once, if they are sold to the whole party together.
func (r *round) customers(b *bidder) int {
	isForOne := func(service *market.Service) bool {
		return service.Class != nil || !r.search.Line(service).IsForAll(r.criteria.people)
	}
	if r.criteria.people == 1 || slices.ContainsFunc(b.services, isForOne) {
		return r.criteria.people
	}
	return 1
}

// placementOf reads one of the session's own holds. ok is false unless it is of the visit that the bidder offers.
func (r *round) placementOf(held *marketv1.Bid, b *bidder) (placement schedule.Placement, ok bool) {
	if held.GetBusiness() != b.business.ID || !slices.Equal(market.ServicesOf(held), r.finder.Visit.Services()) {
		return placement, false
	}
	isWithStaff := func(item *marketv1.Item) bool { return item.GetStaff() == r.staff.ID }
	sale, err := b.business.SaleOf(held)
	if err != nil || r.staff != nil && !slices.ContainsFunc(market.Items(held), isWithStaff) {
		return placement, false
	}
	placement, ok = sale.Placement()
	placement.SeatsLeft = int(held.GetSeatsLeft())
	return placement, ok
}
