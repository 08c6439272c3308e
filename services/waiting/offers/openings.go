package offers

import (
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// maxEdits is the most edited businesses that are looked at one by one. After a larger import, a sweep costs less.
const maxEdits = 200

// openings has, by business, the period in which time may have come free.
type openings map[string]schedule.Span

func (o openings) add(business string, period schedule.Span) {
	if known, found := o[business]; found {
		period = schedule.Span{Start: min(known.Start, period.Start), End: max(known.End, period.End)}
	}
	o[business] = period
}

// addWhole is add for a business at which any time may have come free.
func (o openings) addWhole(business string) {
	const year9000 = 221845392000
	o.add(business, schedule.Span{Start: 0, End: year9000})
}

// noteFreed takes in the time that the ledger has freed.
func (e *Engine) noteFreed(news *ledgerv1.ListOfferNewsResponse) {
	e.cursor = news.GetCursor()
	if news.GetStartAfresh() {
		e.sweep.start()
	}
	for _, freed := range news.GetFreed() {
		e.openings.add(freed.GetBusiness(), schedule.Span{Start: freed.GetStart(), End: freed.GetEnd()})
	}
}

// noteEdits takes in the businesses that are new or have changed: their hours, prices, people or suspension.
func (e *Engine) noteEdits(now time.Time) {
	current := e.config.Market.Current()
	edited := current.ChangedSince(e.market)
	e.market = current
	for _, entry := range edited {
		if _, known := e.days[entry.Zone]; !known {
			e.days[entry.Zone] = e.config.Hours.lastBegan(now.In(entry.Zone))
		}
	}
	if len(edited) > maxEdits {
		e.sweep.start()
		return
	}
	for _, entry := range edited {
		e.openings.addWhole(entry.ID)
	}
}

// noteMornings starts a sweep when the hours of offers begin in any zone. That finds
// what came free at night, and the day that has come into each business's horizon.
func (e *Engine) noteMornings(now time.Time) {
	for zone, known := range e.days {
		if day := e.config.Hours.lastBegan(now.In(zone)); day != known {
			e.days[zone] = day
			e.sweep.start()
		}
	}
}
