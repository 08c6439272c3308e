package test

import (
	"fmt"
	"net/http"
	"regexp"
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
