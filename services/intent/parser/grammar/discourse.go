package grammar

import (
	"cmp"

	"github.com/intenthub/intenthub/internal/domain/words"
)

// reach bounds how many tokens apart two words may be and still bear on each
// other. It also keeps the time linear in a message without punctuation.
const reach = 12

// Lead is the part of a token's clause that comes shortly before it.
func (s *Sentence) Lead(i int) Span {
	return Span{max(s.tags[i].clause, i-reach), i}
}

// Clause is the part of a token's clause that is within reach of it.
func (s *Sentence) Clause(i int) Span {
	span := s.Lead(i)
	for span.To < min(len(s.tags), i+reach) && s.tags[span.To].clause == s.tags[i].clause {
		span.To++
	}
	return span
}

// Follows reports whether a phrase of a class starts just before a token, in its clause.
func (s *Sentence) Follows(i int, class Class) bool {
	const near = 3
	return s.Holds(Span{max(s.Lead(i).From, i-near), i}, class)
}

// Negated reports whether the person rules out what a span says: "not on
// Friday", "w piątek nie mogę", "jutro nie".
func (s *Sentence) Negated(span Span) bool {
	for i := span.From; i > max(0, span.From-reach); i-- {
		if s.EndsAt(i, Negation) > 0 {
			return s.EndsAt(i, Retraction) == 0
		}
		if !s.Has(i-1, Link) && !s.Has(i-1, Place) && !s.Has(i-1, The) && !s.Has(i-1, On) {
			break
		}
	}
	_, length := s.Find(span.To, Negation)
	last := span.To + length
	return s.Has(span.To, Refusal) || length > 0 && (last == len(s.Tokens) || s.Tokens[last].Kind == words.Mark)
}

// Rank orders rival mentions.
type Rank int8

// The ranks, lowest first.
const (
	Aside Rank = iota - 2 // background: where the person lives
	Loose                 // stands only where nothing firmer is said: "asap"
	Firm
)

// Mention is a value and the words that say it.
type Mention[T any] struct {
	Span
	Rank  Rank
	Value T
}

// Merge joins two values that do not contradict each other, or, when the
// person offers them as alternatives, that can be asked for together.
type Merge[T any] func(a, b T, alternatives bool) (T, bool)

// Choose settles what mentions, in the order of the sentence, amount to. It
// gives one value, or the rivals that nothing decides between.
func Choose[T any](s *Sentence, mentions []Mention[T], merge Merge[T]) []T {
	if len(mentions) == 0 {
		return nil
	}
	held, rivals := mentions[0], []T(nil)
	for _, next := range mentions[1:] {
		gap := Span{held.To, next.From}
		if merged, ok := merge(held.Value, next.Value, s.offersChoice(gap)); ok {
			if s.Corrects(gap) {
				rivals = nil
			}
			held = Mention[T]{next.Span, max(held.Rank, next.Rank), merged}
			continue
		}
		switch s.weigh(held.Span, next.Span, int(next.Rank-held.Rank)) {
		case 1:
			held, rivals = next, nil
		case 0:
			held, rivals = next, append(rivals, held.Value)
		default:
			held.To = next.To
		}
	}
	return append(rivals, held.Value)
}

// offersChoice reports whether an "or" joins what is on the two sides of a gap.
// In a long gap it has other work, as "czy" has at the start of a question.
func (s *Sentence) offersChoice(gap Span) bool {
	const longest = 4
	return gap.To-gap.From <= longest && s.Holds(gap, Or) && !s.Corrects(gap)
}

// Corrects reports whether the words of a gap take back what came before it.
func (s *Sentence) Corrects(gap Span) bool {
	return s.Holds(gap, Correction) || s.Holds(gap, Retraction)
}

// weigh is 1 where the later of two contradicting mentions wins, -1 where the
// earlier does, and 0 where neither.
func (s *Sentence) weigh(earlier, later Span, rankGain int) int {
	gap := Span{earlier.To, later.From}
	switch {
	case s.Corrects(gap):
		return 1
	case s.offersChoice(gap):
		return 0
	case rankGain != 0:
		return cmp.Compare(rankGain, 0)
	}
	wantedEarlier, wantedLater := s.Holds(s.Clause(earlier.From), Want), s.Holds(s.Clause(later.From), Want)
	switch {
	case wantedEarlier && !wantedLater:
		return -1
	case wantedLater && !wantedEarlier, s.Holds(gap, Contrast):
		return 1
	}
	return 0
}
