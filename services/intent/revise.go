package intent

import (
	"slices"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/intent/parser"
	"github.com/intenthub/intenthub/services/intent/parser/when"
)

// revise changes what a message mentions and keeps the rest. What it leaves in
// doubt, or rules out, is emptied, so that the hub asks.
func revise(intent *marketv1.Intent, said parser.Reading) {
	if trade := settle(intent.GetTrade(), said.Trade); trade != intent.GetTrade() {
		intent.Trade, intent.Job = trade, ""
	}
	if said.Job != "" && intent.GetTrade() != "" {
		intent.Job = said.Job
	}
	if intent.Town = settle(intent.GetTown(), said.Town); said.StrangeTown {
		intent.Town = ""
	}
	reviseDays(intent, said.When, schedule.DateOf(said.Today))
	if window := said.When.Window; said.When.Timed {
		intent.Time, intent.TimeFrom, intent.TimeTo = window.At, window.From, window.To
	}
	if said.Priced {
		if intent.MaxPrice = nil; said.Budget > 0 {
			intent.MaxPrice = said.Budget.Proto()
		}
	}
}

func settle(current string, said parser.Choice) string {
	switch {
	case len(said.Wanted) == 1:
		return said.Wanted[0]
	case len(said.Wanted) > 1, slices.Contains(said.Refused, current):
		return ""
	}
	return current
}

// reviseDays also drops the days that have passed since an earlier message.
func reviseDays(intent *marketv1.Intent, said when.Result, today schedule.Date) {
	days, known := daysOf(intent)
	if len(said.Days) > 0 {
		days, known = said.Days[0], len(said.Days) == 1 && !said.Days[0].Impossible
	}
	for _, refused := range said.Refused {
		days = days.Without(refused)
		known = known && (days.Last < refused.First || refused.Last < days.First) // a period cannot have a hole
	}
	intent.Date, intent.DateTo = "", ""
	if days.First = max(days.First, today); !known || days.Last < days.First {
		return
	}
	if intent.Date = days.First.String(); days.Last > days.First {
		intent.DateTo = days.Last.String()
	}
}

func daysOf(intent *marketv1.Intent) (days when.Days, known bool) {
	if intent.GetDate() == "" {
		return days, false
	}
	first, err := schedule.ParseDate(intent.GetDate())
	days = when.Days{First: first, Last: first}
	if err == nil && intent.GetDateTo() != "" {
		days.Last, err = schedule.ParseDate(intent.GetDateTo())
	}
	return days, err == nil
}
