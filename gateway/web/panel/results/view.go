package results

import (
	"cmp"
	"net/http"

	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// The periods that the page offers, in days.
const (
	week    = 7
	month   = 30
	quarter = 90
)

// results is how a business has fared in the last days.
type results struct {
	Days      int32
	Periods   []int32
	IsByWeek  bool
	Customers customers
	Visits    visits
	Staff     staff
}

func (c *request) results() error {
	days := cmp.Or(map[string]int32{"7": week, "90": quarter}[c.Param("days")], month)
	isByWeek := c.Param("by") == "week" || c.Param("by") != "day" && days == quarter
	tally, err := c.auth.Owners.GetTally(c.R.Context(), &directoryv1.GetTallyRequest{Business: c.Business, Days: days})
	if err != nil {
		return err
	}
	sums, err := c.ledger.Results.GetResults(c.R.Context(), &ledgerv1.GetResultsRequest{Business: c.Business, Days: days})
	if err != nil {
		return err
	}
	write := newWriter(c.Language)
	return c.Show(http.StatusOK, "results", results{
		Days: days, Periods: []int32{week, month, quarter}, IsByWeek: isByWeek,
		Customers: newCustomers(tally), Visits: newVisits(write, sums.GetDays(), isByWeek), Staff: newStaff(write, sums),
	})
}
