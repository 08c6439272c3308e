package intent

import (
	"slices"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/intent/parser"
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
	intent.Town = settle(intent.GetTown(), said.Town)
	if said.StrangeTown {
		intent.Town = ""
	}
	reviseWhen(intent, said.When, schedule.DateOf(said.Today))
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
