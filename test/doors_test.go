package test

import (
	"fmt"
	"net/http"
	"path"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/rpc"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
)

// BenchmarkDoors times each feature through each door, on a small market and a
// large one, in one process and split. Split, the CPU is every service's, Redis's and PostgreSQL's.
func BenchmarkDoors(b *testing.B) {
	const token = "only-for-these-tests"
	for _, size := range []int{10, 1000} {
		given := settings{"CATALOG": catalogOf(b, salons(b, size)...), "CLUSTER_TOKEN": token}
		b.Run(fmt.Sprint("one/", size), func(b *testing.B) {
			h := newHub(b, given).start()
			timeDoors(b, h, h.settings["GRPC_LISTEN"], token)
		})
		b.Run(fmt.Sprint("split/", size), func(b *testing.B) {
			c := newCluster(b, given).start()
			others := []*testbed.Process{c.postgres.Process, c.redis.Process}
			for _, name := range services[:len(services)-1] {
				others = append(others, c.processes[name].process)
			}
			timeDoors(b, c.processes["gateway"], c.shared["BROKER_ADDR"], token, others...)
		})
	}
}

func timeDoors(b *testing.B, h *hub, brokerAddress, token string, others ...*testbed.Process) {
	conn, err := rpc.Dial(brokerAddress, token, nil)
	testbed.Must(b, err)
	defer conn.Close()
	owner, sentence := h.owner("s0"), object{"text": "fryzjer w Łodzi " + day}
	var link string
	for n := range 24 {
		v := h.visitor()
		link = v.confirm(v.hold(v.roundAt("s0", time.Now().AddDate(0, 0, 2+n/4).Format(time.DateOnly))).ok()).ok().text("link")
	}
	link = "/b/" + path.Base(link)
	sessions := make(chan string, 8)
	for range cap(sessions) {
		sessions <- h.visitor().round("").text("session")
	}
	inSession := func(call func(session string)) func() {
		return func() {
			session := <-sessions
			call(session)
			sessions <- session
		}
	}
	get := func(v func() visitor, at, text string) func() {
		return func() { mentions(b, v().request(http.MethodGet, at, "").ok().body, text) }
	}
	for name, call := range map[string]func(){
		"intent": func() { mentions(b, h.visitor().api("intent", sentence).ok().body, `"complete":true`) },
		"bids":   inSession(func(s string) { mentions(b, h.visitor().api("bids", object{"session": s}).ok().body, `"status":"bid"`) }),
		"stream": inSession(func(s string) {
			mentions(b, h.visitor().api("bids/stream", object{"session": s}).ok().body, `"type":"end"`)
		}),
		"grpc": inSession(func(s string) {
			round, err := brokerv1.NewBrokerServiceClient(conn).RunRound(b.Context(), &brokerv1.RunRoundRequest{Session: s})
			testbed.Same(b, "a round", []any{err, len(round.GetBids()) >= 10}, []any{nil, true})
		}),
		"mcp": func() {
			mentions(b, h.visitor().call(object{"name": "find_offers", "arguments": sentence}).ok().body, `"bids"`)
		},
		"home":     get(h.visitor, "/", "<form"),
		"business": get(h.visitor, "/firma/s0", "Strzy"),
		"private":  get(h.visitor, link, "Anna"),
		"agenda":   get(func() visitor { return owner }, "/panel?view=week&date="+time.Now().AddDate(0, 0, 4).Format(time.DateOnly), "Anna"),
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportMetric(h.drive(cap(sessions), func(int) { call() }, others...).cpu, "cpu-µs")
			b.ReportMetric(0, "ns/op")
		})
	}
}
