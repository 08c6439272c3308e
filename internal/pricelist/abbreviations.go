package pricelist

import (
	"cmp"
	"slices"

	"github.com/intenthub/intenthub/internal/lexicon"
	"github.com/intenthub/intenthub/internal/words"
)

// minShortened is the fewest letters from which an abbreviation is completed. Shorter ones must be listed.
const minShortened = 3

// dropAbbreviationDots removes the dots of "Strz. męsk.", so that the words can form a phrase. It reports which words had one.
func dropAbbreviationDots(tokens []words.Token) (kept []words.Token, dotted []bool) {
	for i, token := range tokens {
		if i > 0 && token.Text == "." && token.Glued && tokens[i-1].Kind == words.Word && len(tokens[i-1].Text) >= minShortened {
			dotted[len(dotted)-1] = true
			continue
		}
		kept, dotted = append(kept, token), append(dotted, false)
	}
	return kept, dotted
}

// completeAbbreviations reads each abbreviation that no cue knows as the start of a word that one does.
func (t *text) completeAbbreviations() {
	open := slices.Clone(t.tokens)
	for i := range open {
		open[i].Shortened = t.dotted[i] && !t.isKnown(i) && !t.measured[i]
	}
	if !slices.ContainsFunc(open, func(token words.Token) bool { return token.Shortened }) {
		return
	}
	possible := slices.DeleteFunc(t.terms.Find(open), t.straddlesRefusal)
	for i := range open {
		if open[i].Shortened && !t.isKnown(i) {
			t.addLikeliest(slices.DeleteFunc(slices.Clone(possible), func(hit lexicon.Hit) bool { return !hit.Covers(i) }))
		}
	}
}

// addLikeliest takes the longest hit. Among equals, a definite treatment or a value
// beats a symptom, and then the term that comes first in the lexicon, where the common ones are.
func (t *text) addLikeliest(hits []lexicon.Hit) {
	if len(hits) == 0 {
		return
	}
	doubt := func(hit *lexicon.Hit) int {
		if t.isVague(hit) && len(t.terms.Treatments[hit.Term.Index].Else) > 0 {
			return 1
		}
		return 0
	}
	best := slices.MinFunc(hits, func(a, b lexicon.Hit) int {
		return cmp.Or(cmp.Compare(b.Size(), a.Size()), cmp.Compare(doubt(&a), doubt(&b)), cmp.Compare(a.Term.Kind, b.Term.Kind), cmp.Compare(a.Term.Index, b.Term.Index))
	})
	t.hits = append(t.hits, best)
	for _, hit := range hits { // "męsk." is a value, and also part of a treatment's name
		if hit.Term.Kind != best.Term.Kind && hit.Term.Kind == lexicon.ValueTerm && best.Size() > 1 {
			t.hits = append(t.hits, hit)
			return
		}
	}
}
