package broker_test

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"google.golang.org/grpc"

	"github.com/intenthub/intenthub/internal/domain/money"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	"github.com/intenthub/intenthub/internal/tally"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// verdicts is a directory that keeps each business's last verdict.
type verdicts map[string]string

func (v verdicts) AddSearches(_ context.Context, req *directoryv1.AddSearchesRequest, _ ...grpc.CallOption) (*directoryv1.AddSearchesResponse, error) {
	for _, search := range req.GetSearches() {
		round := search.GetRounds()[0]
		for place, business := range req.GetRosters()[round.GetRoster()].GetBusinesses() {
			v[business] = tally.Verdict(round.GetVerdicts()[place]).String()
		}
	}
	return &directoryv1.AddSearchesResponse{}, nil
}

func (f *fixture) verdictsOf(intent *marketv1.Intent) verdicts {
	f.t.Helper()
	f.round(intent)
	reported := verdicts{}
	f.Tally().Directory = reported
	testbed.Must(f.t, f.Tally().Flush(f.t.Context()))
	return reported
}

func TestOnlyAFullDiaryCountsAsFull(t *testing.T) {
	t.Parallel()
	mornings := []string{"07:00-12:30"}
	f := start(t, false, salon("full", "80"), salon("free", "80"), salon("dear", "200"),
		salon("horizon", "80", func(b *directoryv1.Business) { b.HorizonDays = new(int32(1)) }),
		salon("notice", "80", func(b *directoryv1.Business) { b.NoticeMin = new(int32(5 * 24 * 60)) }),
		salon("holiday", "80", func(b *directoryv1.Business) { b.Closed = []string{(usualDay + 1).String()} }),
		salon("mornings", "80", func(b *directoryv1.Business) {
			b.Hours = &directoryv1.Hours{Mon: mornings, Tue: mornings, Wed: mornings, Thu: mornings, Fri: mornings, Sat: mornings, Sun: mornings}
		}))
	f.ledger.take("full", taken("main", usualDay+1, "09:00", "17:00"))
	got := f.verdictsOf(&marketv1.Intent{Date: (usualDay + 1).String(), TimeFrom: "12:00", MaxPrice: money.Amount(10000).Proto()})
	testbed.Same(t, "verdicts", got, verdicts{
		"full": "full", "free": "shown", "dear": "over-budget", "horizon": "horizon", "notice": "notice", "holiday": "closed", "mornings": "closed",
	})
}

func TestABusinessThatWasNotShownLearnsWhy(t *testing.T) {
	t.Parallel()
	entries := []*directoryv1.Business{salon("dear", "81"), salon("late", "50")}
	for i := range 20 {
		entries = append(entries, salon(fmt.Sprint("s", i), "80"))
	}
	f := start(t, false, entries...)
	f.ledger.take("late", taken("main", usualDay, "09:00", "15:00"))
	got := f.verdictsOf(&marketv1.Intent{Time: "10:00"})
	testbed.Same(t, "verdicts", []string{got["dear"], got["late"], got["s0"]}, []string{"outranked-price", "outranked-time", "shown"})
}

// BenchmarkTally gives the share that noting its verdicts adds to a round of 20 and of 300 businesses, half of them fully booked.
func BenchmarkTally(b *testing.B) {
	for _, size := range []int{20, 300} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			entries := make([]*directoryv1.Business, size)
			for i := range entries {
				entries[i] = salon(fmt.Sprint("salon-fryzjerski-", i), fmt.Sprint(50+i%40))
			}
			f := start(b, false, entries...)
			for _, entry := range entries[:size/2] {
				f.ledger.take(entry.GetId(), taken("main", usualDay, "09:00", "17:00"))
			}
			f.verdictsOf(&marketv1.Intent{})
			var rounds, notes []time.Duration
			for b.Loop() {
				bidding, noting, err := f.TimeRound(b.Context(), "s")
				testbed.Must(b, err)
				rounds, notes = append(rounds, bidding), append(notes, noting)
			}
			round, noting := slices.Sorted(slices.Values(rounds))[b.N/2], slices.Sorted(slices.Values(notes))[b.N/2]
			b.ReportMetric(round.Seconds()*1e6, "µs-round")
			b.ReportMetric(100*float64(noting)/float64(round), "%-added")
		})
	}
}
