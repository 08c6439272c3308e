package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

const (
	// gcPercent is below Go's own 100, so that a large market takes less memory.
	gcPercent = 60
	// ballastBytes count as live heap, but are never touched, so they take no memory. Without them a small
	// heap is collected so often that BenchmarkTargetAgents and BenchmarkTargetLimiter cost over a tenth more.
	ballastBytes = 48 << 20
)

// setCollectorDefaults does nothing if the operator has set GOGC. The ballast stays until release is called.
func setCollectorDefaults() (release func()) {
	if os.Getenv("GOGC") != "" {
		return func() {}
	}
	debug.SetGCPercent(gcPercent)
	ballast := make([]byte, ballastBytes)
	return func() { runtime.KeepAlive(ballast) }
}
