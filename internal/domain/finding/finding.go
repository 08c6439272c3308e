// Package finding tells a business how customers find the lines of its price list.
package finding

import (
	"slices"
	"strings"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/pricelist"
	"github.com/intenthub/intenthub/internal/domain/words"
)

// Finder reads price lists as the search does. It is safe for concurrent use.
type Finder struct {
	lex    *lexicon.Lexicon
	reader *pricelist.Reader
}

// New returns a finder.
func New(lex *lexicon.Lexicon) *Finder { return &Finder{lex, pricelist.NewReader(lex)} }

// Reading is what the search makes of a service's name.
type Reading struct {
	Trade lexicon.Names
	// Job is empty where the name gives none of the trade's jobs.
	Job lexicon.Names
	// IsUnknown is set where the name gives no known work, so that only its own words find it.
	IsUnknown bool
	// Likelier is the trade whose work the name describes. Its ID is empty where the service's own fits.
	Likelier lexicon.Trade
}

// Read reads a service's name.
func (f *Finder) Read(service *market.Service) Reading {
	listing := pricelist.Listing{Trade: service.Trade, Job: service.Job, Name: service.Name, Minutes: int(service.Minutes)}
	trade, _ := f.lex.Trade(service.Trade)
	reading := Reading{Trade: trade.Name}
	for _, job := range trade.Jobs {
		if job.ID == service.Job {
			reading.Job = job.Name
		}
	}
	reading.IsUnknown = service.Job == "" && f.reader.Line(listing).IsUnknown()
	reading.Likelier, _ = f.lex.Trade(f.reader.LikelierTrade(listing))
	return reading
}

// Details lists what the service's name says besides its work.
func (f *Finder) Details(service *market.Service) []pricelist.Detail {
	return f.reader.Details(service.Trade, service.Name)
}

// TradeOf gives a name the first of a business's trades that knows its work, else the
// trade that it plainly describes, and else the business's first. There must be one.
func (f *Finder) TradeOf(name string, trades []string) string {
	for _, trade := range trades {
		listing := pricelist.Listing{Trade: trade, Name: name}
		if !f.reader.Line(listing).IsUnknown() && f.reader.LikelierTrade(listing) == "" {
			return trade
		}
	}
	if likelier := f.reader.LikelierTrade(pricelist.Listing{Trade: trades[0], Name: name}); likelier != "" {
		return likelier
	}
	return trades[0]
}

// Example is a request that a service answers.
type Example struct {
	// Request names the trade and the work, without a town or a day. It is empty if none finds the service.
	Request string
	// Rival is another line of the business that fits the request as well. Where
	// Request is empty, it is the one that is offered instead. It may be nil.
	Rival *market.Service
}

// Example tries the name of the service's job, and then the service's own, against the business's whole price list.
func (f *Finder) Example(business *market.Business, service *market.Service, language string) (example Example) {
	reading := f.Read(service)
	for _, work := range []string{reading.Job.In(language), service.Name} {
		if work == "" {
			continue
		}
		request := reading.Trade.In(language) + ": " + strings.ToLower(work)
		lines := f.offered(business, service.Trade, request)
		rivals := slices.DeleteFunc(slices.Clone(lines), func(line *market.Service) bool { return line == service })
		switch {
		case len(lines) == 0:
		case len(rivals) == 0:
			return Example{Request: request}
		case len(rivals) < len(lines):
			example = Example{Request: request, Rival: rivals[0]}
		case example.Request == "":
			example.Rival = rivals[0]
		}
	}
	return example
}

// offered lists the lines with which a business answers a request, unless they are only the nearest thing.
func (f *Finder) offered(business *market.Business, trade, request string) []*market.Service {
	job := lexicon.JobOf(trade, f.lex.Cues(words.Split(request)))
	search := market.NewSearch(f.reader, pricelist.Wanted{Trade: trade, Job: job, Wording: []string{request}})
	candidate, asked := search.At(business)
	if !asked || search.IsSimilar(&candidate) {
		return nil
	}
	return candidate.Lines
}
