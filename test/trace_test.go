package test

import (
	"encoding/hex"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"

	collector "go.opentelemetry.io/proto/otlp/collector/trace/v1"
	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestOneTraceFollowsACallThroughServicesStoresAndAgents(t *testing.T) {
	t.Parallel()
	var mu sync.Mutex
	var exported strings.Builder
	traces := map[string]string{}
	endpoint := serveMock(t, func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		request := &collector.ExportTraceServiceRequest{}
		_ = proto.Unmarshal(body, request)
		mu.Lock()
		defer mu.Unlock()
		exported.Write(body)
		for _, process := range request.GetResourceSpans() {
			for _, span := range process.GetScopeSpans()[0].GetSpans() {
				traces[hex.EncodeToString(span.GetTraceId())] += process.GetResource().GetAttributes()[0].GetValue().GetStringValue() + " " + span.GetName() + "\n"
			}
		}
	})
	traced := func(spans ...string) (id string) {
		testbed.Eventually(t, "one trace has "+strings.Join(spans, ", "), func() bool {
			mu.Lock()
			defer mu.Unlock()
		next:
			for candidate, names := range traces {
				for _, span := range spans {
					if !strings.Contains(names, span) {
						continue next
					}
				}
				id = candidate
			}
			return id != ""
		})
		return id
	}
	agent := serveMock(t, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusNoContent) })
	c := newCluster(t, settings{"CATALOG": catalogOf(t, salon("a", nil), remote("b", agent))}).start("OTEL_EXPORTER_OTLP_ENDPOINT="+endpoint, "OTEL_BSP_SCHEDULE_DELAY=100")
	v := c.processes["gateway"].visitor()
	booked := v.book("")
	token := booked.text("link")[strings.LastIndex(booked.text("link"), "/"):]
	v.page("/b" + token).ok()
	traced("gateway /api/bids", "limiter redis", "BrokerService/RunRound", "session redis", "broker POST bid", "ledger postgres read")
	traced("gateway /api/confirm", "LedgerService/Confirm", "ledger postgres write")
	traced("gateway GET /b/{token}", "LinkService/OpenLink")

	c.redis.Crash()
	v.api("hello", object{"agent": "próba"}).refused(http.StatusServiceUnavailable, "unavailable")
	failed := traced("gateway /api/hello")
	var logs string
	for _, process := range c.processes {
		logs += process.kill()
	}
	mentions(t, logs, "trace_id="+failed)
	mu.Lock()
	defer mu.Unlock()
	mentions(t, logs+exported.String(), "!"+booked.text("session"), "!"+token, "!Anna", "!500100200", "!fryzjer", "!2001:db8")
}
