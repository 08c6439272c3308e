package pricelist

import (
	"slices"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
)

// What a line's treatment is worth to one that was asked for.
const (
	worthSame     = 100
	worthElse     = 78 // the first that serves in its place
	worthNarrower = 64
	worthServing  = 48 // the least that is not only similar
	worthWider    = 40
	worthRelated  = 30

	// For a general request.
	worthUsual   = 50 // the first usual treatment
	worthAnyLine = 10

	stepDown     = 6 // from one stand-in, or usual treatment, to the next
	stepNarrower = 9 // from one of those to a narrower treatment
)

// Matcher holds lines against one request. It is safe for concurrent use.
type Matcher struct {
	*Request
	needs []need
	// relevant sums up the lines that may fit.
	relevant Summary
	// general is set where the request names no treatment. needs then has the usual ones.
	general bool
	// namesUnknown is set where it seems to ask for something that the lexicon does not know.
	namesUnknown bool
}

// need is one asked treatment.
type need struct {
	worth [lexicon.MaxTerms]int8 // of each treatment in its place
	// covered has the treatment itself, and those under it.
	covered set
	// share divides its worth. Above 1, a line may lack it and still fit.
	share int
	vague bool
}

// Matcher prepares the request for many lines.
func (r *Request) Matcher() *Matcher {
	m := &Matcher{Request: r, general: len(r.treatments) == 0}
	m.namesUnknown = m.general && r.hasUnknownWish()
	if m.general {
		m.needs = []need{{share: 1}}
		m.needs[0].rank(r.terms, lexicon.None, r.terms.Usual, worthUsual, worthAnyLine+stepNarrower+1)
	}
	for _, treatment := range r.treatments {
		m.needs = append(m.needs, r.need(treatment))
	}
	m.relevant.stems = stemBits(r.words)
	for i := range m.needs {
		for treatment, worth := range m.needs[i].worth[:len(r.terms.Treatments)] {
			if worth > 0 || m.general && r.hasSpecialTrait() {
				m.relevant.named.add(treatment)
			}
		}
	}
	return m
}

// hasUnknownWish looks for a word that sounds like a treatment, or for several that nothing explains.
func (r *Request) hasUnknownWish() bool {
	const tellingLetters, several = 5, 2
	unexplained := 0
	for _, w := range r.words {
		switch {
		case w.own && w.treatment:
			return true
		case w.own && !w.name && len(w.sound) >= tellingLetters:
			unexplained++
		}
	}
	return unexplained >= several
}

func (r *Request) need(asked int) need {
	terms, treatment := r.terms, &r.terms.Treatments[asked]
	n := need{share: r.shareOf(asked), vague: treatment.Role == lexicon.Vague}
	if n.vague {
		n.rank(terms, lexicon.None, terms.Usual, worthWider, worthRelated)
	}
	for other := range terms.Treatments {
		switch {
		case terms.Narrows(other, asked) && !isSmaller(terms, other, asked):
			n.worth[other] = worthNarrower
			n.covered.add(other)
		case terms.Narrows(asked, other):
			n.worth[other] = worthWider
		case terms.Family(other) == terms.Family(asked):
			n.worth[other] = worthRelated
		}
	}
	n.rank(terms, asked, treatment.Else, worthElse, worthServing+stepNarrower)
	n.worth[asked] = worthSame
	n.covered.add(asked)
	return n
}

// shareOf weighs an asked treatment against the one that the request is mainly about.
func (r *Request) shareOf(asked int) int {
	const ofTrifle, ofVague = 3, 5
	switch role := r.terms.Treatments[asked].Role; role {
	case r.terms.Treatments[leadOf(r.terms, r.treatments)].Role:
		return 1
	case lexicon.Vague:
		return ofVague
	default:
		return ofTrifle
	}
}

// rank gives a list of treatments, and those under them, a falling worth. What
// is wider than the asked treatment does not bring the asked one's siblings along.
func (n *need) rank(terms *lexicon.Terms, asked int, list []int, first, least int8) {
	worth := first
	for _, listed := range list {
		isWider := asked != lexicon.None && terms.Narrows(asked, listed)
		for other := range terms.Treatments {
			if !isWider && terms.Narrows(other, listed) && !isSmaller(terms, other, listed) && !slices.Contains(list, other) {
				n.worth[other] = max(n.worth[other], worth-stepNarrower)
			}
		}
		n.worth[listed] = max(n.worth[listed], worth)
		worth = max(worth-stepDown, least)
	}
}

// isSmaller reports whether a treatment is only a trifle beside another: a fringe is no haircut.
func isSmaller(terms *lexicon.Terms, treatment, other int) bool {
	return isTrifle(terms, treatment) && !isTrifle(terms, other)
}

func isTrifle(terms *lexicon.Terms, treatment int) bool {
	role := terms.Treatments[treatment].Role
	return role == lexicon.Minor || role == lexicon.AddOn
}

// IsGeneral reports whether the request names no treatment that the lexicon knows.
func (m *Matcher) IsGeneral() bool { return m.general }

// MayFit is false for a line that has nothing to do with the request. Such a line is of use only where all are.
func (m *Matcher) MayFit(line *Summary) bool {
	return line.named.meets(m.relevant.named) || line.stems&m.relevant.stems != 0
}
