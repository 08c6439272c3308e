package parser

import (
	"slices"
	"strings"

	"github.com/intenthub/intenthub/services/intent/parser/grammar"
)

func claimedTokens(s *grammar.Sentence) []bool {
	claimed := make([]bool, len(s.Tokens))
	for i := range claimed {
		claimed[i] = s.Claimed(i)
	}
	return claimed
}

// wording gives the words that may describe the work. Noise stays, since a
// wheel's size is noise only to the rules for hours and prices.
func wording(s *grammar.Sentence, noise []bool, read []grammar.Span) string {
	var kept strings.Builder
	gap := false
	for i, token := range s.Tokens {
		if s.Claimed(i) && !noise[i] || slices.ContainsFunc(read, func(span grammar.Span) bool { return span.From <= i && i < span.To }) {
			gap = kept.Len() > 0
			continue
		}
		if gap {
			kept.WriteString(";") // so that the words on either side make no phrase
		}
		gap = false
		kept.WriteString(token.Typed)
	}
	return strings.Trim(kept.String(), " ,;")
}
