package test

import "testing"

// BenchmarkBooked compares everyday searches on diaries that are 90% booked with the same on empty ones.
func BenchmarkBooked(b *testing.B) {
	embeddedAndSplit(b, func(b *testing.B, start deploy) {
		compare(b, start(b, bookedMarket).searches(), start(b, emptyMarket).searches())
	})
}
