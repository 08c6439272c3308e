package peers

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	dateparser "github.com/markusmobius/go-dateparser"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/services/intent/parser"
)

func sentences(b *testing.B) (texts []string) {
	file, err := os.ReadFile("../../services/intent/testdata/sentences.txt")
	if err != nil {
		b.Fatal(err)
	}
	for line := range strings.Lines(string(file)) {
		if text, _, labelled := strings.Cut(line, "=>"); labelled && !strings.HasPrefix(line, "#") {
			texts = append(texts, strings.TrimSpace(text))
		}
	}
	return texts
}

// median is the middle sentence's time in microseconds. Each gets the best of
// five passes over them all, which leaves out other work on the machine.
func median(texts []string, read func(string)) float64 {
	times := slices.Repeat([]time.Duration{math.MaxInt64}, len(texts))
	for range 5 {
		for i, text := range texts {
			began := time.Now()
			read(text)
			times[i] = min(times[i], time.Since(began))
		}
	}
	slices.Sort(times)
	return float64(times[len(times)/2]) / float64(time.Microsecond)
}

// BenchmarkParser compares reading a whole request with go-dateparser's search for its dates alone.
func BenchmarkParser(b *testing.B) {
	lex, err := lexicon.Load()
	if err != nil {
		b.Fatal(err)
	}
	texts, now := sentences(b), time.Date(2027, 3, 9, 10, 0, 0, 0, time.UTC)
	ours, context := parser.New(lex), parser.Context{Now: func(string) time.Time { return now }}
	theirs, config := &dateparser.Parser{}, &dateparser.Configuration{Languages: []string{"pl", "en"}, CurrentTime: now}
	for b.Loop() {
		hub := median(texts, func(text string) { ours.Read(text, context) })
		peer := median(texts, func(text string) { _, _, _ = theirs.Search(config, text) })
		b.ReportMetric(hub, "hub-µs")
		b.ReportMetric(peer, "peer-µs")
		b.ReportMetric(peer/hub, "times-faster")
	}
}
