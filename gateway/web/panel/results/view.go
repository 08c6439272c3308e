package results

import (
	"cmp"
	"net/http"
	"slices"
	"time"

	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// results is how a business has fared in the last days.
type results struct {
	Days            int
	Periods         []int
	Asked, Bid, Won int64
	// Losses are the reasons for not winning, the most common first.
	Losses []loss
}

type loss struct {
	Reason string
	Rounds int64
}

func (c *request) results() error {
	shown := results{Days: cmp.Or(map[string]int{"7": 7, "90": 90}[c.Param("days")], 30), Periods: []int{7, 30, 90}}
	tally, err := c.auth.Owners.GetTally(c.R.Context(), &directoryv1.GetTallyRequest{Business: c.Business, Days: int32(shown.Days)}) //nolint:gosec // one of the periods
	if err != nil {
		return err
	}
	record, err := c.ledger.Agenda.GetRecord(c.R.Context(), &ledgerv1.GetRecordRequest{Business: c.Business, Since: time.Now().AddDate(0, 0, -shown.Days).Unix()})
	if err != nil {
		return err
	}
	shown.Won = record.GetWon()
	for outcome, rounds := range tally.GetTally().GetOutcomes() {
		shown.Asked += rounds
		if outcome == "bid" {
			shown.Bid, rounds = rounds, rounds-shown.Won
		}
		if rounds > 0 {
			shown.Losses = append(shown.Losses, loss{outcome, rounds})
		}
	}
	slices.SortFunc(shown.Losses, func(a, b loss) int { return cmp.Or(cmp.Compare(b.Rounds, a.Rounds), cmp.Compare(a.Reason, b.Reason)) })
	return c.Show(http.StatusOK, "results", shown)
}
