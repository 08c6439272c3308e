package pricelist

import (
	"cmp"
	"math"
	"slices"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/words"
)

const (
	// minWord is the shortest word that can tell lines apart by itself: "EMS".
	minWord = 3
	// minMistyped is the shortest word in which a slip is forgiven.
	minMistyped = 6
)

// text is a message, or one part of a line's name, as it is being read.
type text struct {
	terms   *lexicon.Terms
	isLine  bool
	tokens  []words.Token
	dotted  []bool // the tokens that were written with an abbreviation's dot
	phrases []lexicon.Phrase
	hits    []lexicon.Hit
	// measured has the tokens of numbers with their units.
	measured []bool
}

func newText(terms *lexicon.Terms, tokens []words.Token, isLine bool) *text {
	dotted := make([]bool, len(tokens))
	if isLine {
		tokens, dotted = dropAbbreviationDots(tokens)
	}
	t := &text{terms: terms, isLine: isLine, tokens: tokens, dotted: dotted, phrases: terms.Phrases(tokens), measured: make([]bool, len(tokens))}
	t.hits = slices.DeleteFunc(terms.Find(tokens), t.isOnlyForLines)
	t.hits = slices.DeleteFunc(t.hits, t.straddlesRefusal)
	return t
}

func (t *text) isOnlyForLines(hit lexicon.Hit) bool { return hit.Term.Listed && !t.isLine }

func (t *text) read() reading {
	var r reading
	measures := t.measures()
	if t.isLine {
		t.completeAbbreviations()
	}
	t.addMistyped()
	slices.SortStableFunc(t.hits, func(a, b lexicon.Hit) int { return cmp.Compare(a.Start(), b.Start()) })
	r.treatments, r.refused = t.treatments()
	values, firm := t.values()
	r.traits = traitsOf(t.terms, values, t.isLine)
	for i := range r.traits {
		r.traits[i].hinted = !r.traits[i].values.meets(firm)
	}
	for _, measure := range measures { // a number is more exact than a word
		if named := r.trait(measure.facet); named != nil {
			if named.ranged && math.IsInf(measure.to, 1) && named.to > measure.from { // "dzieci od 6 lat"
				measure.to, measure.role = named.to, named.role
			}
			*named = measure
		} else {
			r.traits = append(r.traits, measure)
		}
	}
	r.words = t.words()
	return r
}

// addMistyped forgives a slip where no treatment is spelt right.
func (t *text) addMistyped() {
	if slices.ContainsFunc(t.hits, func(hit lexicon.Hit) bool { return hit.Term.Kind == lexicon.TreatmentTerm }) {
		return
	}
	for i, token := range t.tokens {
		if len(token.Text) >= minMistyped && !t.isKnown(i) && !t.within(i, lexicon.Filler) {
			t.hits = append(t.hits, slices.DeleteFunc(t.terms.Mistyped(t.tokens, i), t.isOnlyForLines)...)
		}
	}
}

// meant gives the hits of one kind whose words no longer hit has taken.
func (t *text) meant(kind lexicon.TermKind) (meant []*lexicon.Hit) {
	for i := range t.hits {
		hit := &t.hits[i]
		if hit.Term.Kind == kind && !slices.ContainsFunc(t.hits, func(other lexicon.Hit) bool { return t.takesWords(&other, hit) }) {
			meant = append(meant, hit)
		}
	}
	return meant
}

// takesWords reports whether a longer hit leaves nothing of a shorter one. A wider treatment takes nothing from a narrower.
func (t *text) takesWords(longer, hit *lexicon.Hit) bool {
	if longer.Term.Kind != hit.Term.Kind || !hit.Within(longer) {
		return false
	}
	return hit.Term.Kind == lexicon.ValueTerm || !t.terms.Narrows(int(hit.Term.Index), int(longer.Term.Index))
}

// straddlesRefusal finds a cue whose parts lie on both sides of a "no", as in "beard trim, no haircut".
func (t *text) straddlesRefusal(hit lexicon.Hit) bool {
	return slices.ContainsFunc(t.phrases, func(p lexicon.Phrase) bool {
		return p.Marker == lexicon.Without && hit.First() < p.From && hit.Covers(p.To) && !hit.Covers(p.To-1) && !t.isVague(&hit)
	})
}

func (t *text) isVague(hit *lexicon.Hit) bool {
	return hit.Term.Kind == lexicon.TreatmentTerm && t.terms.Treatments[hit.Term.Index].Role == lexicon.Vague
}

// values gives the facet values that the text names, and those of them that have a strong cue.
// A weak cue counts only where its facet has no other.
func (t *text) values() (values []int, firm set) {
	hits := slices.DeleteFunc(t.meant(lexicon.ValueTerm), t.isRuledOut)
	for _, hit := range hits {
		outdone := hit.Strength < lexicon.Need && slices.ContainsFunc(hits, func(other *lexicon.Hit) bool {
			return other.Strength >= lexicon.Need && t.terms.Values[other.Term.Index].Facet == t.terms.Values[hit.Term.Index].Facet
		})
		if !outdone {
			values = append(values, int(hit.Term.Index))
		}
		if hit.Strength >= lexicon.Need {
			firm.add(int(hit.Term.Index))
		}
	}
	return values, firm
}

func (t *text) treatments() (named []int, refused set) {
	var wanted, background []*lexicon.Hit
	for _, hit := range t.meant(lexicon.TreatmentTerm) {
		switch {
		case t.isRuledOut(hit):
			refused.add(int(hit.Term.Index))
		case t.isLine && t.isHostOfAddOn(hit):
		case t.follows(hit, lexicon.Background):
			background = append(background, hit)
		default:
			wanted = append(wanted, hit)
		}
	}
	if len(wanted) == 0 {
		wanted = background
	}
	for _, hit := range wanted {
		if slices.ContainsFunc(wanted, func(other *lexicon.Hit) bool { return t.displaces(other, hit) }) {
			continue
		}
		parts := t.terms.Treatments[hit.Term.Index].Parts
		if len(parts) == 0 {
			parts = []int{int(hit.Term.Index)}
		}
		named = appendNew(named, parts...)
	}
	return slices.DeleteFunc(named, refused.has), refused
}

// displaces reports whether one treatment is meant in place of another that the
// text also names. "Strzyżenie grzywki" is only a fringe, but "strzyżenie i grzywka" is both.
func (t *text) displaces(hit, other *lexicon.Hit) bool {
	treatment, displaced := int(hit.Term.Index), int(other.Term.Index)
	if t.isLine && t.areSeparated(hit, other, "/") {
		return false
	}
	if t.terms.Narrows(treatment, displaced) {
		return !t.areJoined(hit, other)
	}
	beats := slices.ContainsFunc(t.terms.Treatments[treatment].Beats, func(beaten int) bool {
		return beaten == displaced || t.terms.Narrows(displaced, beaten) && !t.terms.Narrows(displaced, treatment)
	})
	return beats && treatment != displaced && !slices.Contains(t.terms.Treatments[displaced].Beats, treatment)
}

// areSeparated reports whether a mark is all that stands between two hits.
func (t *text) areSeparated(a, b *lexicon.Hit, mark string) bool {
	if a.Last() > b.Last() {
		a, b = b, a
	}
	return t.textAt(a.Last()) == mark && !b.Covers(a.Last()-1) && b.Covers(a.Last()+1)
}

func (t *text) areJoined(a, b *lexicon.Hit) bool {
	from, to := min(a.Start(), b.Start()), max(a.Start(), b.Start())
	return slices.ContainsFunc(t.phrases, func(p lexicon.Phrase) bool {
		isPronoun := t.tokens[p.From].Capital // the English "I"
		return p.Marker == lexicon.And && !isPronoun && from < p.From && p.To <= to && !a.Covers(p.From) && !b.Covers(p.From)
	})
}

// isRuledOut is never true of a symptom, since "nie odpala" is one.
func (t *text) isRuledOut(hit *lexicon.Hit) bool {
	return !t.isVague(hit) && t.follows(hit, lexicon.Without)
}

// isHostOfAddOn finds the colouring of "Olaplex do koloryzacji".
func (t *text) isHostOfAddOn(hit *lexicon.Hit) bool {
	return slices.ContainsFunc(t.phrases, func(p lexicon.Phrase) bool {
		return p.Marker == lexicon.Extra && p.From < hit.Start() && hit.Start() < p.To && !hit.Covers(p.From)
	})
}

// follows reports whether a marker that is no part of any cue stands just before a hit.
func (t *text) follows(hit *lexicon.Hit, marker lexicon.Marker) bool {
	phrase := t.endingAt(hit.Start(), marker)
	return phrase != nil && !t.isKnown(phrase.To-1)
}

// endingAt gives the longest phrase of a marker that ends just before a token, or nil.
func (t *text) endingAt(at int, marker lexicon.Marker) *lexicon.Phrase {
	for i := range t.phrases {
		if p := &t.phrases[i]; p.To == at && p.Marker == marker {
			return p
		}
	}
	return nil
}

// startingAt gives a phrase of a marker that starts at a token, or nil.
func (t *text) startingAt(at int, marker lexicon.Marker) *lexicon.Phrase {
	for i := range t.phrases {
		if p := &t.phrases[i]; p.From == at && p.Marker == marker {
			return p
		}
	}
	return nil
}

func (t *text) within(token int, marker lexicon.Marker) bool {
	return slices.ContainsFunc(t.phrases, func(p lexicon.Phrase) bool { return p.Marker == marker && p.From <= token && token < p.To })
}

// isMarked reports whether a token is a filler or a marker. A unit is none: "iPhone" is a word where it has no number.
func (t *text) isMarked(token int) bool {
	return slices.ContainsFunc(t.phrases, func(p lexicon.Phrase) bool {
		return p.From <= token && token < p.To && p.Marker != lexicon.UnitBefore && p.Marker != lexicon.UnitAfter
	})
}

func (t *text) isKnown(token int) bool {
	for i := range t.hits {
		if t.hits[i].Covers(token) {
			return true
		}
	}
	return false
}

func (t *text) words() (found []word) {
	for i, token := range t.tokens {
		ruledOut := t.endingAt(i, lexicon.Without) != nil
		if token.Kind == words.Mark || t.isMarked(i) || t.measured[i] || ruledOut {
			continue
		}
		w := word{sound: token.Text, abbreviated: t.dotted[i], name: !t.isLine && i > 0 && token.Capital}
		if token.Kind == words.Word {
			w.sound = words.Sound(token.Text)
			w.own = len(token.Text) >= minWord && !t.isKnown(i)
			w.treatment = t.namesDefiniteTreatment(i) || w.own && t.terms.SoundsLikeTreatment(token.Text)
		}
		if !slices.Contains(found, w) {
			found = append(found, w)
		}
	}
	return found
}

func (t *text) namesDefiniteTreatment(token int) bool {
	return slices.ContainsFunc(t.hits, func(hit lexicon.Hit) bool {
		return hit.Term.Kind == lexicon.TreatmentTerm && hit.Covers(token) && !t.isVague(&hit)
	})
}

// textAt is a token's folded text, or "" outside the text.
func (t *text) textAt(i int) string {
	if i < 0 || i >= len(t.tokens) {
		return ""
	}
	return t.tokens[i].Text
}

func appendNew[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
