package test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// cpuPerCall is the hub's CPU time for each call of one client, in microseconds.
func (h *hub) cpuPerCall(call func()) float64 { return h.drive(1, func(int) { call() }).cpu }

// BenchmarkStart times the demo's first start, on an empty data folder.
func BenchmarkStart(b *testing.B) {
	for b.Loop() {
		h, began := newHub(b, settings{"DEMO": "true"}), time.Now()
		h.start()
		b.ReportMetric(float64(time.Since(began).Milliseconds()), "ms-to-ready")
		b.ReportMetric(h.metric("process_resident_memory_bytes")/(1<<20), "MiB-idle")
		h.visitor().book("")
		b.ReportMetric(h.metric("process_resident_memory_bytes")/(1<<20), "MiB-after-booking")
	}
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
	leftovers := func() float64 {
		count := h.metric("go_goroutines")
		files, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", h.process.Pid))
		for _, file := range files {
			if target, _ := os.Readlink(file); strings.HasPrefix(target, "socket:") {
				count++
			}
		}
		return count
	}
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
		b.ReportMetric(percentile(late, 0.5), "ms-late")
		b.ReportMetric(leftovers()-before, "goroutines+sockets-left")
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
		b.ReportMetric(percentile(waits, 0.5), "ms-to-receiver")
	}
}

// BenchmarkFindOffers compares the tool with the two JSON calls that it wraps and the SDK's emptiest call.
func BenchmarkFindOffers(b *testing.B) {
	h, text := newHub(b, settings{"DEMO": "true"}).start(), "fryzjer w Łodzi "+day
	for b.Loop() {
		routes := h.cpuPerCall(func() { h.visitor().round("") })
		empty := h.cpuPerCall(func() { h.visitor().call(object{"name": "contact"}).ok() })
		tool := h.cpuPerCall(func() {
			h.visitor().call(object{"name": "find_offers", "arguments": object{"text": text}}).ok()
		})
		b.ReportMetric(tool, "cpu-µs")
		b.ReportMetric(tool/(routes+empty), "ratio")
	}
}
