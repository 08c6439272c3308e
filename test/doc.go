// Package test holds the tests that span services: most drive the real binary
// from outside, as its users do.
//
// The harness is in hub_test.go (processes), client_test.go (HTTP),
// browser_test.go (Chromium) and measure_test.go (load). The fault test is
// chaos_test.go, with its customers and their history beside it. The benchmarks are in
// targets_test.go, doors_test.go, bench_test.go and overload_test.go.
package test
