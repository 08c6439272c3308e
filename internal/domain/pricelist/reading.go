// Package pricelist finds the line of a price list that a message asks for.
//
// A [Line] and a [Request] are read with the same words of the lexicon, into
// treatments, facets and the words that are left. A [Matcher] then tells how
// well each line fits. docs/price-lists.md gives the rules in a user's terms.
package pricelist

import (
	"fmt"
	"slices"
	"strings"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
)

// reading is what a line's name or a message says.
type reading struct {
	treatments []int // in the order of the text
	refused    set   // treatments that it rules out
	traits     []trait
	words      []word
}

// trait is what a text says about one facet.
type trait struct {
	facet    int
	values   set
	ranged   bool // from and to are meant, and values are not compared
	from, to float64
	role     lexicon.Role
	implied  bool // the text does not say it in so many words
	hinted   bool // only weak cues give it, as a verb's ending gives the speaker's sex
}

// word is one that is not a filler.
type word struct {
	sound       string
	own         bool // the lexicon does not know it
	abbreviated bool
	name        bool // a capital in mid-message shows it to be a person or a place
	treatment   bool // it is part of a definite treatment's name, or sounds like one
}

func (r *reading) trait(facet int) *trait {
	for i := range r.traits {
		if r.traits[i].facet == facet {
			return &r.traits[i]
		}
	}
	return nil
}

func (r *reading) hasSpecialTrait() bool {
	return slices.ContainsFunc(r.traits, func(t trait) bool { return t.role == lexicon.Special && !t.implied })
}

// addImplied gives the reading the values that its treatments imply, where it has none of their facets.
func (r *reading) addImplied(terms *lexicon.Terms) {
	for _, treatment := range r.treatments {
		for ; treatment != lexicon.None; treatment = terms.Treatments[treatment].Of {
			for _, implied := range traitsOf(terms, terms.Treatments[treatment].Implies, true) {
				if r.trait(implied.facet) == nil {
					implied.implied = true
					r.traits = append(r.traits, implied)
				}
			}
		}
	}
}

// bareTreatment is the treatment that the facets alone point to, or None.
func (r *reading) bareTreatment(terms *lexicon.Terms) int {
	for _, t := range r.traits {
		if bare := terms.Facets[t.facet].Bare; bare != lexicon.None {
			return bare
		}
	}
	return lexicon.None
}

// traitsOf groups values by their facets. A line covers all of its values'
// ranges, and a message means the part that they share.
func traitsOf(terms *lexicon.Terms, values []int, isLine bool) []trait {
	var r reading
	for _, index := range values {
		value := &terms.Values[index]
		next := trait{facet: value.Facet, role: value.Role, ranged: len(value.Range) > 0}
		next.values.add(index)
		if next.ranged {
			next.from, next.to = value.Range[0], value.Range[1]
		}
		if known := r.trait(value.Facet); known != nil {
			known.merge(next, isLine)
		} else {
			r.traits = append(r.traits, next)
		}
	}
	return r.traits
}

func (t *trait) merge(other trait, isLine bool) {
	t.values = t.values.union(other.values)
	if !isLine && t.overlaps(&other) {
		t.from, t.to = max(t.from, other.from), min(t.to, other.to)
	} else {
		t.from, t.to = min(t.from, other.from), max(t.to, other.to)
	}
	if other.role == lexicon.Usual || t.role == lexicon.Special {
		t.role = other.role
	}
}

func (t *trait) overlaps(other *trait) bool { return t.from <= other.to && other.from <= t.to }

// describe writes a reading out, for tests and for telling two readings apart.
func (r *reading) describe(terms *lexicon.Terms) []string {
	var parts []string
	for index, treatment := range terms.Treatments {
		if slices.Contains(r.treatments, index) {
			parts = append(parts, treatment.ID)
		}
		if r.refused.has(index) {
			parts = append(parts, "no:"+treatment.ID)
		}
	}
	for index, facet := range terms.Facets {
		if t := r.trait(index); t != nil {
			parts = append(parts, facet.ID+"="+t.describe(terms))
		}
	}
	return parts
}

func (t *trait) describe(terms *lexicon.Terms) string {
	if t.ranged {
		return fmt.Sprintf("%.4g..%.4g", t.from, t.to)
	}
	var ids []string
	for index, value := range terms.Values {
		if t.values.has(index) {
			ids = append(ids, value.ID)
		}
	}
	return strings.Join(ids, ",")
}

func (r *reading) ownWords() (sounds []string) {
	for _, w := range r.words {
		if w.own {
			sounds = append(sounds, w.sound)
		}
	}
	return sounds
}
