package test

import (
	"maps"
	"path"
	"slices"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/rpc"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
)

// BenchmarkDoors times each feature through each door, on the booked market with its everyday phrasings.
func BenchmarkDoors(b *testing.B) {
	embeddedAndSplit(b, func(b *testing.B, start deploy) {
		d := start(b, bookedMarket)
		d.warmUp()
		booked := d.visitor().confirm(d.visitor().holdAt("s0")).ok()
		calls := d.searchDoors()
		maps.Copy(calls, d.pageDoors(booked))
		for _, name := range slices.Sorted(maps.Keys(calls)) {
			b.Run(name, func(b *testing.B) {
				b.ReportMetric(d.load(calls[name])().cpu, "cpu-µs")
				b.ReportMetric(0, "ns/op")
			})
		}
		d.visitor().cancel(booked).ok()
	})
}

func (d *deployment) searchDoors() map[string]func(n int) {
	t, among := d.t, towns[:d.plan.towns]
	conn, err := rpc.Dial(d.brokerAddress, clusterToken, nil)
	testbed.Must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	said := func(n int) object { return object{"text": sentence(n, among)} }
	week := func(n int) object {
		return object{"business": salonID(n % d.plan.salonsPerTown), "services": []string{mensCut}, "date": dateIn(1), "dateTo": dateIn(7)}
	}
	sessions := make(chan object, len(phrasings)*len(among))
	for n := range cap(sessions) {
		sessions <- d.visitor().understand(said(n))
	}
	inSession := func(call func(session object)) func(int) {
		return func(int) {
			session := <-sessions
			defer func() { sessions <- session }()
			call(session)
		}
	}
	return map[string]func(int){
		"intent": func(n int) { d.visitor().understand(said(n)) },
		"bids":   inSession(func(s object) { mentions(t, d.visitor().api("bids", s).ok().body, `"status":"bid"`) }),
		"stream": inSession(func(s object) { mentions(t, d.visitor().api("bids/stream", s).ok().body, `"type":"end"`) }),
		"grpc": inSession(func(s object) {
			round, err := brokerv1.NewBrokerServiceClient(conn).RunRound(t.Context(), &brokerv1.RunRoundRequest{Session: s["session"].(string)})
			testbed.Same(t, "a round", []any{err, len(round.GetBids()) > 0}, []any{nil, true})
		}),
		"mcp": func(n int) {
			mentions(t, d.visitor().call(object{"name": "find_offers", "arguments": said(n)}).ok().body, `"bids"`)
		},
		"session": inSession(func(s object) { mentions(t, d.visitor().api("session", s).ok().body, `"intent"`) }),
		"slots":   func(n int) { mentions(t, d.visitor().api("slots", week(n)).ok().body, `"start":`) },
		"mcp-slots": func(n int) {
			mentions(t, d.visitor().call(object{"name": "list_slots", "arguments": week(n)}).ok().body, `"days"`)
		},
		"mcp-business": func(n int) {
			mentions(t, d.visitor().call(object{"name": "get_business", "arguments": object{"business": week(n)["business"]}}).ok().body, `"services"`)
		},
	}
}

func (d *deployment) pageDoors(booked reply) map[string]func(n int) {
	owner := d.owner("s0")
	get := func(v func() visitor, at, text string) func(int) {
		return func(int) { mentions(d.t, v().page(at).ok().body, text) }
	}
	signedIn := func() visitor { return owner }
	return map[string]func(int){
		"town":      get(d.visitor, "/miasta/lodz", "/firma/"),
		"picker":    get(d.visitor, "/firma/s0?service="+mensCut+"&date="+dateIn(8), "Strzy"),
		"day":       get(signedIn, "/panel?date="+dateIn(8), "grid"),
		"add-visit": get(signedIn, "/panel/new?date="+dateIn(8), "<form"),
		"customers": get(signedIn, "/panel/customers?q=an", "Anna"),
		"results":   get(signedIn, "/panel/results", "<h1"),
		"services":  get(signedIn, "/panel/services", "Strzy"),
		"home":      get(d.visitor, "/", "<form"),
		"business":  get(d.visitor, "/firma/s0", "Strzy"),
		"private":   get(d.visitor, "/b/"+path.Base(booked.text("link")), "Anna"),
		"agenda":    get(signedIn, "/panel?view=week&date="+dateIn(8), "Anna"),
	}
}
