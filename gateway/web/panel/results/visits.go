package results

import (
	"time"

	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// visits is the bookings and takings of a period.
type visits struct {
	Bookings, Takings chart
	// Held is how many visits were neither cancelled nor missed, and PricedFrom how many of them have only a starting price.
	Held, PricedFrom int64
	Taken            string
}

// series is one of the figures that a chart stacks.
type series struct {
	name string
	of   func(*ledgerv1.DayResult) int64
}

var (
	bookingSeries = []series{
		{"online", (*ledgerv1.DayResult).GetOnline}, {"entered", (*ledgerv1.DayResult).GetEntered},
		{"no-show", (*ledgerv1.DayResult).GetNoShows}, {"cancelled", (*ledgerv1.DayResult).GetCancelled},
	}
	takingSeries = []series{{"online", (*ledgerv1.DayResult).GetOnlineTakings}, {"entered", (*ledgerv1.DayResult).GetEnteredTakings}}
)

// period is the days of one column.
type period []*ledgerv1.DayResult

func newVisits(write writer, days period, isByWeek bool) visits {
	periods := days.split(isByWeek)
	return visits{
		Bookings:   newChart("bookings", write, periods, bookingSeries, write.count),
		Takings:    newChart("takings", write, periods, takingSeries, write.money),
		Held:       days.sum((*ledgerv1.DayResult).GetOnline) + days.sum((*ledgerv1.DayResult).GetEntered),
		PricedFrom: days.sum((*ledgerv1.DayResult).GetPricedFrom),
		Taken:      write.money(days.sum((*ledgerv1.DayResult).GetOnlineTakings) + days.sum((*ledgerv1.DayResult).GetEnteredTakings)),
	}
}

// split gives each day, or each week from its Monday, a period of its own.
func (p period) split(isByWeek bool) (periods []period) {
	for i, day := range p {
		if i == 0 || !isByWeek || dateOf(day.GetDate()).Weekday() == time.Monday {
			periods = append(periods, nil)
		}
		periods[len(periods)-1] = append(periods[len(periods)-1], day)
	}
	return periods
}

func (p period) sum(of func(*ledgerv1.DayResult) int64) (sum int64) {
	for _, day := range p {
		sum += of(day)
	}
	return sum
}

func (p period) first() string { return p[0].GetDate() }

func (p period) last() string { return p[len(p)-1].GetDate() }
