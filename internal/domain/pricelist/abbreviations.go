package pricelist

import (
	"cmp"
	"slices"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/words"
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
		open[i].Shortened = t.dotted[i] && !t.isKnown(i) && !t.measured[i] && !t.isMarked(i)
	}
	if !slices.ContainsFunc(open, func(token words.Token) bool { return token.Shortened }) {
		return
	}
	possible := slices.DeleteFunc(t.terms.Find(open), t.straddlesRefusal)
	possible = slices.DeleteFunc(possible, t.isSymptom)
	for i := range open {
		if open[i].Shortened && !t.isKnown(i) {
			t.addLikeliest(slices.DeleteFunc(slices.Clone(possible), func(hit lexicon.Hit) bool { return !hit.Covers(i) }))
		}
	}
}

// isSymptom finds a symptom beside a treatment, which no line has: in "Badanie kierowców kat. B", "kat." is not "katar".
func (t *text) isSymptom(hit lexicon.Hit) bool {
	return t.isVague(&hit) && len(t.terms.Treatments[hit.Term.Index].Else) > 0 && slices.ContainsFunc(t.hits, func(other lexicon.Hit) bool {
		return other.Term.Kind == lexicon.TreatmentTerm
	})
}

// addLikeliest takes the longest hit, and among equals the term that comes first in the lexicon, where the common ones are.
func (t *text) addLikeliest(hits []lexicon.Hit) {
	if len(hits) == 0 {
		return
	}
	best := slices.MinFunc(hits, func(a, b lexicon.Hit) int {
		return cmp.Or(cmp.Compare(b.Size(), a.Size()), cmp.Compare(a.Term.Kind, b.Term.Kind), cmp.Compare(a.Term.Index, b.Term.Index))
	})
	t.hits = append(t.hits, best)
	for _, hit := range hits { // "męsk." is a value, and also part of a treatment's name
		if hit.Term.Kind != best.Term.Kind && hit.Term.Kind == lexicon.ValueTerm && best.Size() > 1 {
			t.hits = append(t.hits, hit)
			return
		}
	}
}
