package intent_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/intenthub/intenthub/services/intent"
	"github.com/intenthub/intenthub/services/intent/parser"
)

func fixedContext(b *testing.B) parser.Context {
	b.Helper()
	now := turn(b, "", tuesday).Now
	return parser.Context{Now: func(string) time.Time { return now }}
}

// BenchmarkSentence is the mean over the test sentences.
func BenchmarkSentence(b *testing.B) {
	p, context, all := parser.New(loadLexicon(b)), fixedContext(b), examples(b)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		p.Read(all[i%len(all)].text, context)
	}
}

// BenchmarkLength shows that time is linear, for prose and for the densest input.
func BenchmarkLength(b *testing.B) {
	p, context := parser.New(loadLexicon(b)), fixedContext(b)
	var prose strings.Builder
	for _, e := range examples(b) {
		prose.WriteString(e.text + ". ")
	}
	for _, kind := range [][2]string{{"prose", prose.String()}, {"digits", "1 "}, {"days", "pt sr "}, {"towns", "Ełk Hel "}, {"typos", "warszwwa, "}} {
		for _, length := range []int{200, 2000} {
			text := string([]rune(strings.Repeat(kind[1], 1+length/2))[:length])
			b.Run(fmt.Sprintf("%s/%d", kind[0], length), func(b *testing.B) {
				for b.Loop() {
					p.Read(text, context)
				}
			})
		}
	}
}

// BenchmarkStart loads every word list, and reports the heap that they keep.
func BenchmarkStart(b *testing.B) {
	before := liveHeap()
	var dialogue *intent.Dialogue
	for b.Loop() {
		dialogue = intent.NewDialogue(loadLexicon(b))
	}
	b.ReportMetric((liveHeap()-before)/(1<<20), "MiB-kept")
	runtime.KeepAlive(dialogue)
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
