package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// leastHeap is the size that the heap may always reach before it is collected.
	leastHeap = 52 << 20
	// settledHeap is about what a busy hub of 10,000 businesses has in use. Only the rest gets room to double.
	settledHeap = 44 << 20
	// The bounds of its growth, in percent. The upper keeps a hub that is full of sessions within 512 MiB.
	leastGrowth, mostGrowth = 20, 60
)

// paceCollector replaces Go's rule of collecting whenever the heap has doubled,
// which costs a small hub a seventh of its CPU and a large one half its memory.
// It leaves GOGC alone if that is set.
func paceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	live := max(int64(sample[0].Value.Uint64()), 4<<20) //nolint:gosec // a heap's size
	room := max(leastHeap-live, live*leastGrowth/100, min(live-settledHeap, live*mostGrowth/100))
	debug.SetGCPercent(int(100 * room / live))
	runtime.AddCleanup(new([32]byte), func(struct{}) { paceCollector() }, struct{}{}) // again after the next collection
}
