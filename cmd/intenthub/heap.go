package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// The heap may grow to leastHeap, and past that by leastGrowth percent, between two collections.
const (
	leastHeap   = 52 << 20
	leastGrowth = 20
)

// paceCollector replaces Go's rule of collecting whenever the heap has doubled,
// which costs a small hub a seventh of its CPU and a large one half its memory.
// It leaves GOGC alone if that is set.
func paceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	size := max(int(live[0].Value.Uint64()), 4<<20) //nolint:gosec // a heap's size
	debug.SetGCPercent(max(100*(leastHeap-size)/size, leastGrowth))
	runtime.AddCleanup(new([32]byte), func(struct{}) { paceCollector() }, struct{}{}) // again after the next collection
}
