package wish

import (
	"slices"
	"strconv"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/words"
	"github.com/intenthub/intenthub/services/intent/parser/grammar"
)

// direction is the way in which slots are matched from a pattern's key.
type direction int

const (
	backward direction = -1
	forward  direction = 1
)

// message is a sentence and the cues to trades in it.
type message struct {
	*grammar.Sentence
	roles []role // one for each token; nil until a pattern asks
	hits  []lexicon.Hit
}

// role is what a token says about the trade.
type role uint8

const (
	describesWork role = iota + 1
	namesTrade
)

// match is where a pattern was found.
type match struct {
	*rule
	grammar.Span
	key grammar.Span
	// own is the key and the words that adjoin it, up to a gap or a trade.
	own grammar.Span
}

func (m *message) match(r *rule, key grammar.Span) (match, bool) {
	to, ownTo, found := m.walk(r.after, key.To, forward)
	if !found {
		return match{}, false
	}
	from, ownFrom, found := m.walk(r.before, key.From, backward)
	return match{r, grammar.Span{From: from, To: to}, key, grammar.Span{From: ownFrom, To: ownTo}}, found
}

// walk matches slots from a position between two tokens. It gives the position
// after the last slot, and the one after the leading slots that are plain words.
func (m *message) walk(slots []slot, at int, way direction) (end, ownEnd int, found bool) {
	if len(slots) == 0 {
		return at, at, true
	}
	first, rest := slots[0], slots[1:]
	switch first.kind {
	case slotWords, slotOptional:
		if length := m.phrase(first.list, at, way); length > 0 {
			end, ownEnd, found = m.walk(rest, at+length*int(way), way)
		}
		if found || first.kind == slotWords {
			return end, ownEnd, found
		}
		return m.walk(rest, at, way)
	case slotAbsent:
		if m.phrase(first.list, at, way) == 0 {
			return m.walk(rest, at, way)
		}
	case slotEdge:
		if i := next(at, way); !m.has(i) || m.Tokens[i].Kind == words.Mark {
			end, found = at, true
		}
	case slotNoName:
		if i := next(at, way); !m.has(i) || !m.Tokens[i].Capital {
			return m.walk(rest, at, way)
		}
	case slotShortGap, slotLongGap:
		end, found = m.skip(first.kind, rest, at, way)
	case slotTrade, slotWork, slotTime, slotDay:
		if m.plays(next(at, way), first.kind) {
			end, _, found = m.walk(rest, at+int(way), way)
		}
	}
	return end, at, found
}

// skip matches slots after the shortest gap that lets them. A short gap holds no punctuation.
func (m *message) skip(gap slotKind, slots []slot, at int, way direction) (end int, found bool) {
	most := shortGap
	if gap == slotLongGap {
		most = longGap
	}
	for range most + 1 {
		end, _, found = m.walk(slots, at, way)
		if found {
			return end, true
		}
		i := next(at, way)
		if !m.has(i) || gap == slotShortGap && m.Tokens[i].Kind == words.Mark {
			break
		}
		at += int(way)
	}
	return 0, false
}

// next is the token that a walk comes to from a position.
func next(at int, way direction) int {
	if way == backward {
		return at - 1
	}
	return at
}

func (m *message) has(i int) bool { return i >= 0 && i < len(m.Tokens) }

func (m *message) phrase(list *wordList, at int, way direction) (length int) {
	if way == backward {
		return list.endsAt(m.Tokens, at)
	}
	return list.startsAt(m.Tokens, at)
}

func (m *message) plays(i int, kind slotKind) bool {
	switch {
	case !m.has(i):
		return false
	case kind == slotTime:
		return m.Tokens[i].Kind == words.Number || slices.ContainsFunc(timeClasses[:], func(class grammar.Class) bool { return m.Has(i, class) })
	case kind == slotDay:
		return m.startsDay(i)
	case kind == slotTrade:
		return m.role(i) == namesTrade
	}
	return m.role(i) != 0
}

// startsDay reports whether a day starts at a token. The numbers of "15" and "15.30" are hours.
func (m *message) startsDay(i int) bool {
	if m.Tokens[i].Kind != words.Number {
		return m.Has(i, grammar.DayAway) || m.Has(i, grammar.Weekday) || m.Has(i, grammar.Weekend) || m.Has(i, grammar.Shift)
	}
	switch m.Text(i + 1) {
	case "-":
		return len(m.Text(i)) == len("2006")
	case ".", "/":
		month, err := strconv.Atoi(m.Text(i + 2))
		return err == nil && month >= 1 && month <= 12
	}
	return m.Has(i+1, grammar.Month) || m.Has(i+1, grammar.DaySuffix)
}

var timeClasses = [...]grammar.Class{
	grammar.Weekday, grammar.DayAway, grammar.Month, grammar.Weekend, grammar.Shift, grammar.DayPart,
	grammar.HourWord, grammar.DayWord, grammar.Unit, grammar.Noon,
}

func (m *message) role(token int) role {
	if m.roles != nil {
		return m.roles[token]
	}
	m.roles = make([]role, len(m.Tokens))
	for h := range m.hits {
		hit, played := &m.hits[h], describesWork
		if hit.Strength == lexicon.Name {
			played = namesTrade
		}
		for i := hit.Start(); i < hit.End(); i++ {
			m.roles[i] = max(m.roles[i], played)
		}
	}
	return m.roles[token]
}
