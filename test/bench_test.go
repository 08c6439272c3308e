package test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/testbed"
)

// metric reads one of the process's own figures.
func (h *hub) metric(name string) float64 {
	page, err := send(h.t.Context(), http.MethodGet, "http://"+h.settings["OPS_LISTEN"]+"/metrics", "", nil)
	testbed.Must(h.t, err)
	value, err := strconv.ParseFloat(regexp.MustCompile(`(?m)^` + name + ` (.*)$`).FindStringSubmatch(page.body)[1], 64)
	testbed.Must(h.t, err)
	return value
}

// cpuPerCall repeats a call for two seconds, and returns the hub's CPU time for each in microseconds.
func (h *hub) cpuPerCall(call func()) float64 {
	before, calls := h.metric("process_cpu_seconds_total"), 0
	for began := time.Now(); time.Since(began) < 2*time.Second; calls++ {
		call()
	}
	return (h.metric("process_cpu_seconds_total") - before) * 1e6 / float64(calls)
}

// BenchmarkStart times the demo's first start, on an empty data folder.
func BenchmarkStart(b *testing.B) {
	for b.Loop() {
		h, began := newHub(b, settings{"DEMO": "true"}), time.Now()
		h.start()
		b.ReportMetric(float64(time.Since(began).Milliseconds()), "ms-to-ready")
		h.visitor().book("")
		b.ReportMetric(h.metric("process_resident_memory_bytes")/(1<<20), "MiB-idle")
	}
}

// BenchmarkRound compares rounds over 100 and 1,000 businesses, half of which have a booking that day.
func BenchmarkRound(b *testing.B) {
	cost := func(size int) float64 {
		businesses := make([]object, size)
		for i := range businesses {
			businesses[i] = salon(fmt.Sprint("s", i), nil)
		}
		h := startHub(b, businesses...)
		defer h.kill()
		for i := 0; i < size; i += 2 {
			v := h.visitor()
			session := v.api("intent", object{"text": day, "selection": object{"business": businesses[i]["id"]}}).ok().text("session")
			v.confirm(v.hold(v.api("bids", object{"session": session}).ok()).ok()).ok()
		}
		round := h.visitor().round("")
		testbed.Same(b, "outcomes", len(round.get("outcomes").([]any)), size)
		request := object{"session": round.text("session")}
		return h.cpuPerCall(func() { h.visitor().api("bids", request).ok() })
	}
	for b.Loop() {
		small, large := cost(100), cost(1000)
		b.ReportMetric(small, "cpu-µs/100")
		b.ReportMetric(large, "cpu-µs/1000")
		b.ReportMetric(large/small, "ratio")
	}
}

func median(times []time.Duration) float64 {
	slices.Sort(times)
	return float64(times[len(times)/2]) / float64(time.Millisecond)
}

// BenchmarkHangingAgent measures how long after a hanging agent's deadline the
// customer has the whole answer, and what the hub keeps of such calls.
func BenchmarkHangingAgent(b *testing.B) {
	deadlines, businesses := make(chan int64, 1), make([]object, 11)
	url := serveMock(b, func(w http.ResponseWriter, r *http.Request) {
		var call struct{ Deadline int64 }
		_ = json.NewDecoder(r.Body).Decode(&call)
		deadlines <- call.Deadline
		hang(w, r)
	})
	for i := range businesses { // a new one for each round, or it would be rested
		businesses[i] = remote(fmt.Sprint("a", i), url)
	}
	h := startHub(b, businesses...)
	leftovers := func() float64 { return h.metric("go_goroutines") + h.metric("process_open_fds") }
	for b.Loop() {
		var late []time.Duration
		var before float64
		for i, business := range businesses {
			v := h.visitor()
			v.api("bids", object{"session": v.api("intent", object{"text": day, "selection": object{"business": business["id"]}}).text("session")}).ok()
			late = append(late, time.Since(time.UnixMilli(<-deadlines)))
			if time.Sleep(50 * time.Millisecond); i == 0 {
				before = leftovers()
			}
		}
		b.ReportMetric(median(late), "ms-late")
		b.ReportMetric(leftovers()-before, "goroutines+fds-left")
	}
}

// BenchmarkEvent measures from sending a confirm until its webhook has arrived.
func BenchmarkEvent(b *testing.B) {
	webhook, events := receiver(b, accept)
	h := startHub(b, salon("a", object{"webhook": webhook}))
	for b.Loop() {
		var waits []time.Duration
		for range 51 {
			v := h.visitor()
			held := v.hold(v.round("")).ok()
			began := time.Now()
			v.confirm(held).ok()
			receive(b, events)
			waits = append(waits, time.Since(began))
			v.cancel(held).ok()
			receive(b, events)
		}
		b.ReportMetric(median(waits), "ms-to-receiver")
	}
}

// BenchmarkFindOffers compares the tool with the two JSON calls that it wraps and the SDK's emptiest call.
func BenchmarkFindOffers(b *testing.B) {
	h, text := newHub(b, settings{"DEMO": "true"}).start(), "fryzjer w Łodzi "+day
	for b.Loop() {
		routes := h.cpuPerCall(func() { h.visitor().round("") })
		empty := h.cpuPerCall(func() { h.visitor().tool(object{"name": "contact"}).ok() })
		tool := h.cpuPerCall(func() {
			h.visitor().tool(object{"name": "find_offers", "arguments": object{"text": text}}).ok()
		})
		b.ReportMetric(tool, "cpu-µs")
		b.ReportMetric(tool/(routes+empty), "ratio")
	}
}
