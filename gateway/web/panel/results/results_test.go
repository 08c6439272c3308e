package results

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	"github.com/intenthub/intenthub/internal/tally"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

func TestEveryVerdictHasWordsAndAdvice(t *testing.T) {
	t.Parallel()
	for _, file := range []string{"words/pl.yaml", "words/en.yaml"} {
		words, err := fs.ReadFile(files, file)
		testbed.Must(t, err)
		for verdict := tally.Shown + 1; verdict < tally.Verdicts; verdict++ {
			key := "\nwhy." + verdict.String()
			if !strings.Contains(string(words), key+": ") || !strings.Contains(string(words), key+".advice: ") {
				t.Errorf("%s lacks %q or its advice", file, verdict)
			}
		}
	}
}

func TestEarlierRoundsAreNotCountedAsCustomers(t *testing.T) {
	t.Parallel()
	got := newCustomers(&directoryv1.GetTallyResponse{
		Tally:     &directoryv1.Tally{Outcomes: map[string]int64{"bid": 40, "closed": 2}},
		Customers: map[string]int64{"won-name": 1, "price": 2, "closed": 4},
	})
	testbed.Same(t, "figures", []int64{got.Asked, got.SawOffer, got.Won.Total, got.Lost.Total, got.EarlierRounds}, []int64{7, 3, 1, 6, 42})
}

func TestWhatOneOrTwoCustomersDidElsewhereIsNotTold(t *testing.T) {
	t.Parallel()
	got := newCustomers(&directoryv1.GetTallyResponse{Customers: map[string]int64{"price": 3, "time": 2, "nowhere": 2, "elsewhere": 1, "closed": 1}})
	testbed.Same(t, "reasons", got.Lost.List, []reason{{untold, 5, ""}, {"price", 3, "services"}, {"closed", 1, "hours"}})
}

func TestWeeksBeginOnMondayAndTheirSeriesStack(t *testing.T) {
	t.Parallel()
	saturday, _ := schedule.ParseDate("2027-09-25")
	var days period
	for date := saturday; date < saturday+10; date++ {
		days = append(days, &ledgerv1.DayResult{Date: date.String(), Online: 2, Cancelled: 1, OnlineTakings: 12345})
	}
	got := newVisits(newWriter("pl"), days, true)
	var columns []string
	for _, c := range got.Bookings.Columns {
		columns = append(columns, c.Label+": "+c.Figures[0].Value)
	}
	testbed.Same(t, "columns", columns, []string{"25–26\u00a0wrz: 4", "27\u00a0wrz – 3\u00a0paź: 14", "4\u00a0paź: 2"})
	testbed.Same(t, "figures", []string{got.Bookings.Top, got.Taken}, []string{"30", "1\u00a0234,50 zł"})
	bars := got.Bookings.Columns[1].Bars
	testbed.Same(t, "edges from the top", []int64{bars[1].Y, bars[1].Y + bars[1].Height, bars[0].Y, bars[0].Y + bars[0].Height}, []int64{300, 534, 534, plotHeight})
}
