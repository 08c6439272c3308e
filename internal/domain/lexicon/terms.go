package lexicon

import (
	"slices"
	"strings"

	"github.com/intenthub/intenthub/internal/domain/words"
)

// MaxTerms is how many treatments, and how many facet values, a trade may have.
const MaxTerms = 128

// None stands where there is no index of a treatment or a value.
const None = -1

// Terms are the words of one trade's price lists. Treatments, facets and values
// refer to each other by their indexes here. docs/price-lists.md explains them.
type Terms struct {
	Treatments []Treatment
	Facets     []Facet
	Values     []Value
	Usual      []int // the treatments of an ordinary visit, best first
	Neighbours []Neighbour
	// Subject is the facet that a message must have before weak words may point to this trade, or None.
	Subject int

	cues    cueIndex
	phrases words.Phrases[Phrase] // its own fillers and units
	common  *commonWords
}

// Role is how a treatment or a value stands among the others.
type Role string

// The roles. The zero value is an ordinary treatment or value.
const (
	Minor   Role = "minor"   // a treatment that is a trifle
	AddOn   Role = "addOn"   // a treatment that is sold beside another
	Vague   Role = "vague"   // a symptom or a consultation
	Usual   Role = "usual"   // a value that is meant when nothing is said
	Special Role = "special" // a value that must be asked for
)

// Treatment is something that a line sells. It is finer than a job.
type Treatment struct {
	ID                 string
	Role               Role
	Of                 int // the wider treatment, or None
	Else, Parts, Beats []int
	Implies            []int // values
}

// Facet is a way in which lines of one treatment differ, such as the animal.
type Facet struct {
	ID   string
	Bare int // the treatment of a text that names only this facet, or None
	// Lenient lets a line that is silent on it fit a message with a special value.
	Lenient bool
}

// Value is one case of a facet, such as the cat.
type Value struct {
	ID    string
	Facet int
	Role  Role
	Range []float64 // empty, or from and to
}

// Neighbour is a trade that does some of another's work.
type Neighbour struct {
	Trade string
	For   int // the value with which it is always asked, or None
}

// TermKind tells a treatment's cue from a value's.
type TermKind uint8

// The kinds of term.
const (
	TreatmentTerm TermKind = iota + 1
	ValueTerm
)

// Term is the treatment or value that a cue names.
type Term struct {
	Kind   TermKind
	Listed bool // the cue holds only in a line, not in a message
	Index  int16
}

// Marker is the part that a small word plays. The names are the keys of `markers`.
type Marker string

// The markers.
const (
	And        Marker = "and"
	Or         Marker = "or"
	Without    Marker = "without"
	Background Marker = "background"
	Extra      Marker = "addOn"
	UpTo       Marker = "upTo"
	From       Marker = "from"
	Above      Marker = "above"
	OrMore     Marker = "orMore"
	Between    Marker = "between"
	Since      Marker = "since"

	// These come from other keys.
	Filler     Marker = "filler"
	Number     Marker = "number"
	UnitAfter  Marker = "unitAfter"
	UnitBefore Marker = "unitBefore"
)

// Phrase is a marker found in a text.
type Phrase struct {
	Span
	Marker Marker
	Facet  int     // of a unit
	Amount float64 // a number's value, or what a unit multiplies by
}

// commonWords are those that all trades share.
type commonWords struct {
	phrases          words.Phrases[Phrase]
	treatmentEndings []string
}

// Find gives the treatments and values that the tokens name.
func (t *Terms) Find(tokens []words.Token) []Hit { return t.cues.find(tokens) }

// Mistyped gives the treatments that are one slip away from the token at an index.
func (t *Terms) Mistyped(tokens []words.Token, at int) []Hit { return t.cues.mistyped(tokens, at) }

// Phrases gives every marker among the tokens, in the order of their starts.
func (t *Terms) Phrases(tokens []words.Token) []Phrase {
	found := make([]Phrase, 0, 2*len(tokens))
	for i := range tokens {
		add := func(phrase Phrase, length int) {
			phrase.Span = Span{i, i + length}
			found = append(found, phrase)
		}
		t.common.phrases.Match(tokens[i:], add)
		t.phrases.Match(tokens[i:], add)
	}
	return found
}

// SoundsLikeTreatment reports whether a folded word ends as treatments' names do.
func (t *Terms) SoundsLikeTreatment(word string) bool {
	return slices.ContainsFunc(t.common.treatmentEndings, func(ending string) bool {
		return len(word) >= len(ending)+words.StemLength && strings.HasSuffix(word, ending)
	})
}

// Narrows reports whether a treatment stands under a wider one, at any depth.
func (t *Terms) Narrows(treatment, wider int) bool {
	for above := t.Treatments[treatment].Of; above != None; above = t.Treatments[above].Of {
		if above == wider {
			return true
		}
	}
	return false
}

// Family gives the widest treatment above one, or that one itself.
func (t *Terms) Family(treatment int) int {
	for t.Treatments[treatment].Of != None {
		treatment = t.Treatments[treatment].Of
	}
	return treatment
}
