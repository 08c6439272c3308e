package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// headroom is the least garbage that gathers between two collections.
const headroom = 24 << 20

// paceCollector replaces Go's rule of collecting whenever the heap has doubled,
// which costs a small hub a seventh of its CPU and a large one half its memory.
// It leaves GOGC alone if that is set.
func paceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(int(min(max(100*headroom/(live[0].Value.Uint64()+1), 50), 600))) //nolint:gosec // at most 600
	runtime.AddCleanup(new([32]byte), func(struct{}) { paceCollector() }, struct{}{})   // again after the next collection
}
