package page

import (
	"iter"
	"net/http"
	"strconv"
	"strings"
)

// Weight is how much a header such as Accept wants the first of the names that
// it mentions, from 0 to 1. Give the names from the most specific.
func Weight(r *http.Request, header string, names ...string) float64 {
	for _, name := range names {
		for mentioned, weight := range preferences(r, header) {
			if mentioned == name {
				return weight
			}
		}
	}
	return 0
}

// preferences yields a header's items in lower case, each with its q.
func preferences(r *http.Request, header string) iter.Seq2[string, float64] {
	return func(yield func(string, float64) bool) {
		for item := range strings.SplitSeq(strings.ToLower(strings.Join(r.Header.Values(header), ",")), ",") {
			name, parameters, _ := strings.Cut(item, ";")
			weight := 1.0
			for parameter := range strings.SplitSeq(parameters, ";") {
				if q, ok := strings.CutPrefix(strings.TrimSpace(parameter), "q="); ok {
					weight, _ = strconv.ParseFloat(q, 64) // an unreadable weight is 0
				}
			}
			if !yield(strings.TrimSpace(name), weight) {
				return
			}
		}
	}
}
