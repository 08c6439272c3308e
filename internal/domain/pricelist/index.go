package pricelist

import (
	"slices"

	"github.com/intenthub/intenthub/internal/domain/words"
)

// tellingLength is the length from which one word of a longer name is enough to find it.
const tellingLength = 7

// Index finds lines by the words of their names. The zero value is empty.
type Index struct {
	added  map[*Line]bool
	byStem map[string][]indexed
}

type indexed struct {
	trade string
	line  *Line
}

// Add files a line of a trade.
func (x *Index) Add(trade string, line *Line) {
	if x.added == nil {
		x.added, x.byStem = map[*Line]bool{}, map[string][]indexed{}
	}
	if x.added[line] {
		return
	}
	x.added[line] = true
	for _, w := range line.words {
		if w.own || w.treatment {
			x.byStem[stemOf(w.sound)] = append(x.byStem[stemOf(w.sound)], indexed{trade, line})
		}
	}
}

// Words are a message's words, for looking up.
type Words []word

// Words reads a message whose trade is not known.
func (r *Reader) Words(message string) Words {
	found := newText(r.lexicon.CommonTerms(), words.Split(message), false).words()
	found = slices.DeleteFunc(found, func(w word) bool { return !w.own })
	return found[:min(len(found), maxWords)]
}

// WordsBeyond gives the words unknown to the lexicon that an earlier request did not have.
func (r *Request) WordsBeyond(earlier *Request) Words {
	return slices.DeleteFunc(slices.Clone(r.words), func(w word) bool { return !w.own || slices.Contains(earlier.words, w) })
}

// Vote raises each trade's count to the most words that one of its lines shares with a message.
func (x *Index) Vote(message Words, counts map[string]int) {
	for _, w := range message {
		for _, entry := range x.byStem[stemOf(w.sound)] {
			if shared := entry.line.sharedWords(message); shared > counts[entry.trade] {
				counts[entry.trade] = shared
			}
		}
	}
}

// sharedWords is 0 where the message has only a short word from the rest of a long name.
func (l *Line) sharedWords(message Words) int {
	shared, total, telling := 0, 0, false
	for i := range l.words {
		listed := &l.words[i]
		if !listed.own && !listed.treatment {
			continue
		}
		total++
		if slices.ContainsFunc(message, func(w word) bool { return w.matches(listed) }) {
			shared++
			telling = telling || total == 1 || len(listed.sound) >= tellingLength
		}
	}
	if !telling && 2*shared < total {
		return 0
	}
	return shared
}
