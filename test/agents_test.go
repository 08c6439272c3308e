package test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

const secret = "whsec_b25seS1mb3ItdGhlc2UtdGVzdHMtMDEyMzQ1Njc4OQ=="

func serveMock(t testing.TB, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(func() { server.CloseClientConnections(); server.Close() })
	return server.URL
}

func hang(_ http.ResponseWriter, r *http.Request) {
	_, _ = io.Copy(io.Discard, r.Body)
	<-r.Context().Done()
}

// offering answers with offers at noon on the usual day, each with some changes.
func offering(changes ...object) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		offers := []object{}
		for _, change := range changes {
			offer := object{"ref": "r", "service": "cut", "start": day + "T12:00:00Z", "end": day + "T13:00:00Z", "price": pln("90")}
			maps.Copy(offer, change)
			offers = append(offers, offer)
		}
		_ = json.NewEncoder(w).Encode(object{"offers": offers})
	}
}

func pln(amount string) object { return object{"amount": amount, "currency": "PLN"} }

func (r reply) outcomes() map[string]string {
	statuses := map[string]string{}
	for _, outcome := range r.get("outcomes").([]any) {
		statuses[outcome.(object)["business"].(string)] = outcome.(object)["status"].(string)
	}
	return statuses
}

func TestABadAnswerIsAnOutcome(t *testing.T) {
	t.Parallel()
	var followed atomic.Bool
	elsewhere := serveMock(t, func(http.ResponseWriter, *http.Request) { followed.Store(true) })
	agents := map[string]http.HandlerFunc{
		"bid-good":      offering(object{"price": 5}, object{"service": "perm"}, nil),
		"no-slot-empty": offering(),
		"timeout-hangs": hang,
		"timeout-trickles": func(w http.ResponseWriter, r *http.Request) {
			for r.Context().Err() == nil {
				fmt.Fprint(w, " ")
				w.(http.Flusher).Flush()
				time.Sleep(50 * time.Millisecond)
			}
		},
		"error-megabytes": func(w http.ResponseWriter, r *http.Request) {
			fmt.Fprint(w, strings.Repeat(" ", 4<<20))
			offering(nil)(w, r)
		},
		"error-redirects": func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, elsewhere, http.StatusTemporaryRedirect)
		},
		"error-null": func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `{"offers": null}`) },
		"error-nonsense": offering(object{"price": pln("-1")}, object{"price": object{"amount": "1", "currency": "EUR"}}, object{"end": day + "T12:00:00Z"},
			object{"ref": ""}, object{"start": "2020-01-01T12:00:00Z", "end": "2020-01-01T13:00:00Z"}),
	}
	businesses, want := []object{salon("bid-hosted", nil)}, map[string]string{"bid-hosted": "bid"}
	for id, agent := range agents {
		businesses, want[id] = append(businesses, remote(id, serveMock(t, agent))), id[:strings.LastIndex(id, "-")]
	}
	testbed.Same(t, "outcomes", startHub(t, businesses...).visitor().round("").outcomes(), want)
	testbed.Same(t, "a redirect was followed", followed.Load(), false)
}

func TestHundredsOfAgentsAreAskedAtOnce(t *testing.T) {
	var arrived atomic.Int32
	all, businesses := make(chan struct{}), make([]object, 200)
	url := serveMock(t, func(w http.ResponseWriter, r *http.Request) {
		if int(arrived.Add(1)) == len(businesses) {
			close(all)
		}
		select {
		case <-all:
			offering(nil)(w, r)
		case <-r.Context().Done():
		}
	})
	for i := range businesses {
		businesses[i] = remote(fmt.Sprint("a", i), url)
	}
	counts := map[string]int{}
	for _, status := range startHub(t, businesses...).visitor().round("").outcomes() {
		counts[status]++
	}
	testbed.Same(t, "outcomes", counts, map[string]int{"bid": 20, "outranked": 180})
}

func TestAPrivateAddressIsNotCalledUnlessAllowed(t *testing.T) {
	t.Parallel()
	url := serveMock(t, func(http.ResponseWriter, *http.Request) { t.Error("the hub called") })
	catalog := catalogOf(t, remote("plain", url), remote("secure", strings.Replace(url, "http", "https", 1)), remote("named", strings.Replace(url, "127.0.0.1", "localhost", 1)))
	h := newHub(t, settings{"CATALOG": catalog, "ALLOW_PRIVATE_TARGETS": ""}).start()
	testbed.Same(t, "outcomes", h.visitor().round("").outcomes(), map[string]string{"plain": "error", "secure": "error", "named": "error"})
	testbed.Same(t, "refusals in the log", strings.Count(h.kill(), "only public addresses"), 3)
}

func TestTheExampleAgentNegotiatesAndBooks(t *testing.T) {
	t.Parallel()
	address := testbed.FreeAddress(t)
	testbed.Start(t, exec.CommandContext(context.WithoutCancel(t.Context()), exampleAgent, "-listen", address, "-secret", secret), os.Kill, func() bool {
		_, err := send(t.Context(), http.MethodGet, "http://"+address, "", nil)
		return err == nil
	})
	oil := func(price, floor string) object {
		return object{"services": []object{{"id": "oil", "name": "Wymiana oleju", "trade": "mechanic", "durationMin": 60, "price": price, "floorPrice": floor}}}
	}
	own := remote("own", "http://"+address)
	own["services"] = []object{{"id": "oil", "name": "Wymiana oleju", "trade": "mechanic"}}
	h := newHub(t, settings{"NEGOTIATOR": "true", "CATALOG": catalogOf(t, own, salon("cheap", oil("130", "")), salon("floor", oil("200", "135")), salon("firm", oil("140", "")))}).start()
	if output, err := h.run("", "agent", "check", "http://"+address, "--secret", secret); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	v := h.visitor()
	session := v.api("intent", object{"text": "mechanik Łódź " + day + " do 138 zł"}).ok().text("session")
	lines := strings.Split(strings.TrimSpace(v.api("bids/stream", object{"session": session}).ok().body), "\n")
	round := reply{t: t, body: lines[len(lines)-1]}
	var bids []string
	for i := range round.get("bids").([]any) {
		at := fmt.Sprintf("bids.%d.", i)
		bids = append(bids, round.text(at+"business")+" "+round.text(at+"listPrice.amount")+">"+round.text(at+"price.amount"))
	}
	testbed.Same(t, "bids and lines", []any{bids, len(lines)}, []any{[]string{"own 150.00>130.00", "cheap >130.00", "floor 200.00>135.00"}, 6})

	rival := h.visitor().api("bids", object{"session": h.visitor().api("intent", object{"text": "mechanik Łódź " + day}).text("session")}).ok()
	booked := v.confirm(v.hold(round).ok()).ok()
	testbed.Same(t, "price", booked.text("bid.price.amount"), "130.00")
	v.hold(rival).refused(http.StatusConflict, "slot-taken")
	v.api("bids", object{"session": session, "moving": booked.text("hold.id")}).refused(http.StatusBadRequest, "not-supported")
	v.cancel(booked).ok()
	v.hold(rival).ok()
}
