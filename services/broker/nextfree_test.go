package broker_test

import (
	"testing"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// closedBefore closes a business on the days around today that come before one.
func closedBefore(first schedule.Date) func(*directoryv1.Business) {
	return func(b *directoryv1.Business) {
		b.Closed = []string{(usualDay - 5).String() + ".." + (first - 1).String()}
	}
}

// nextFree gives each answer as "service day clock".
func (f *fixture) nextFree(businesses ...string) map[string]string {
	f.t.Helper()
	request := &brokerv1.ListNextFreeRequest{}
	for _, business := range businesses {
		request.Queries = append(request.Queries, &brokerv1.NextFreeQuery{Business: business, Trade: "hairdresser"})
	}
	response, err := f.ListNextFree(f.t.Context(), request)
	testbed.Must(f.t, err)
	starts := map[string]string{}
	for business, next := range response.GetStarts() {
		starts[business] = next.GetService() + " " + next.GetStart()[:10] + " " + next.GetStart()[11:16]
	}
	return starts
}

func TestTheNextFreeStartIsOfAnOrdinaryVisit(t *testing.T) {
	t.Parallel()
	trifleFirst := func(b *directoryv1.Business) {
		fringe := &directoryv1.Service{Id: "fringe", Name: "Podcięcie grzywki", Trade: "hairdresser", DurationMin: new(int32(15)), Price: "20"}
		b.Services = append([]*directoryv1.Service{fringe}, b.Services...)
	}
	f := start(t, false,
		salon("busy", "80", closedBefore(usualDay), trifleFirst),
		salon("later", "80", closedBefore(usualDay+20)),
		salon("shut", "80", closedBefore(usualDay+40)),
		salon("horizon", "80", closedBefore(usualDay+5), func(b *directoryv1.Business) { b.HorizonDays = new(int32(3)) }),
		salon("vet", "80", func(b *directoryv1.Business) { b.Services[0].Trade = "vet" }),
		salon("agent", "80", func(b *directoryv1.Business) { b.Agent = &directoryv1.Endpoint{Url: "http://127.0.0.1/agent"} }))
	f.ledger.take("busy", taken("main", usualDay, "09:30", "12:00"))
	testbed.Same(t, "starts", f.nextFree("busy", "later", "shut", "horizon", "vet", "agent", "nobody"), map[string]string{
		"busy": "cut " + usualDay.String() + " 12:00", "later": "cut " + (usualDay + 20).String() + " 09:00",
	})
	f.ledger.take("busy", taken("main", usualDay, "12:00", "13:00"))
	testbed.Same(t, "after a booking", f.nextFree("busy")["busy"], "cut "+usualDay.String()+" 13:00")
}

func TestListingsLeaveACrowdedCacheAsItIs(t *testing.T) {
	t.Parallel()
	elsewhere := func(b *directoryv1.Business) { b.Town = "Kraków" }
	f := start(t, false, salon("a", "80", closedBefore(usualDay)), salon("b", "80"), salon("far", "80", closedBefore(usualDay), elsewhere))
	f.ledger.take("far", taken("main", usualDay, "09:00", "10:00"))
	f.round(&marketv1.Intent{})
	f.CrowdDiaries()
	testbed.Same(t, "starts", f.nextFree("a", "far"), map[string]string{
		"a": "cut " + usualDay.String() + " 09:00", "far": "cut " + usualDay.String() + " 10:00",
	})
	testbed.Same(t, "the cache", f.CachedDiaries(), []string{"a", "b"})
}

func TestListingsCountInNobodysResults(t *testing.T) {
	t.Parallel()
	f := start(t, false, salon("a", "80"))
	testbed.Same(t, "starts", len(f.nextFree("a")), 1)
	reported := verdicts{}
	f.Tally().Directory = reported
	testbed.Must(t, f.Tally().Flush(t.Context()))
	testbed.Same(t, "verdicts", reported, verdicts{})
}
