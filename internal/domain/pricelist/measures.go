package pricelist

import (
	"math"
	"strconv"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/words"
)

// justAbove makes "powyżej 10 kg" leave out 10 itself.
const justAbove = 0.01

// measure is a run of numbers with its unit: "13-15 cali", "R16".
type measure struct {
	lexicon.Span
	unit     *lexicon.Phrase
	from, to float64
}

// measures reads the numbers that have a unit, and gives one trait for each facet among them.
func (t *text) measures() []trait {
	var found []measure
	for i := range t.phrases {
		m, ok := t.measureAt(&t.phrases[i])
		if !ok {
			continue
		}
		for token := m.From; token < m.To; token++ {
			t.measured[token] = true
		}
		if last := len(found) - 1; last >= 0 && found[last].continuesWith(m) {
			found[last].from += m.from
			found[last].to += m.to
		} else {
			found = append(found, m)
		}
	}
	var r reading
	for _, m := range found {
		next := trait{facet: m.unit.Facet, ranged: true, from: m.from, to: m.to}
		if known := r.trait(next.facet); known != nil {
			known.mergeMeasure(next)
		} else {
			r.traits = append(r.traits, next)
		}
	}
	for i := range r.traits {
		r.traits[i].role = roleOfRange(t.terms, &r.traits[i])
	}
	return r.traits
}

// continuesWith finds the two halves of "1 h 30 min".
func (m measure) continuesWith(next measure) bool {
	return m.unit.Facet == next.unit.Facet && m.unit.Amount > next.unit.Amount && next.From-m.To <= 1 && m.from == m.to && next.to < m.unit.Amount
}

// mergeMeasure joins the two bounds of "od 10 kg do 20 kg", or the two ends of "R13 - R15".
func (t *trait) mergeMeasure(next trait) {
	if math.IsInf(t.to, 1) && next.from == 0 {
		t.to = next.to
		return
	}
	t.from, t.to = min(t.from, next.from), max(t.to, next.to)
}

func (t *text) measureAt(unit *lexicon.Phrase) (m measure, ok bool) {
	m = measure{unit: unit, Span: unit.Span}
	switch {
	case t.measured[unit.From]:
		return m, false
	case unit.Marker == lexicon.UnitAfter:
		end := unit.From
		if t.textAt(end-1) == "-" || t.textAt(end-1) == "+" { // "7-letni", "18+ cali"
			end--
		}
		m.From = t.startOfNumbers(end)
		m.from, m.to, _ = t.numbers(m.From, end)
		ok = m.From < end && !t.measured[m.From]
	case unit.Marker == lexicon.UnitBefore:
		start := t.skip(unit.To, ".")
		m.from, m.to, m.To = t.numbers(start, len(t.tokens))
		ok = m.To > start
	}
	m.from, m.to = m.from*unit.Amount, m.to*unit.Amount
	return m, ok && t.bound(&m)
}

// bound opens one end of a single number that has "do", "od" or "+". It reports
// false for how long something has lasted, as in "boli od 2 lat".
func (t *text) bound(m *measure) bool {
	before := m.From
	if t.textAt(before-1) == "." { // "max. 40 kg"
		before--
	}
	hasPlus := t.textAt(t.skip(m.To, `"`)) == "+" || t.textAt(m.unit.From-1) == "+" && m.unit.From > m.From
	switch {
	case m.from != m.to:
	case !t.isLine && t.endingAt(before, lexicon.Since) != nil && t.terms.Facets[m.unit.Facet].ID == ageFacet:
		return false
	case t.endingAt(before, lexicon.UpTo) != nil && t.isLine:
		m.from = 0
	case t.endingAt(before, lexicon.Above) != nil:
		m.from, m.to = m.from+justAbove, math.Inf(1)
	case t.isLine && (t.endingAt(before, lexicon.From) != nil || hasPlus || t.startingAt(t.skip(m.To, `"`), lexicon.OrMore) != nil):
		m.to = math.Inf(1)
	}
	return true
}

func (t *text) skip(at int, mark string) int {
	if t.textAt(at) == mark {
		return at + 1
	}
	return at
}

// startOfNumbers goes back over the run of numbers that ends before a token. It gives end if there is none.
func (t *text) startOfNumbers(end int) int {
	if _, isNumber := t.number(end - 1); !isNumber {
		return end
	}
	start := end - 1
	for {
		_, isNumber := t.number(start - 2)
		isListed := t.textAt(start-1) != "," || t.isLine || t.tokens[start].Glued
		if !isNumber || t.measured[start-2] || !isListed || t.startingAt(start-1, lexicon.Between) == nil && t.textAt(start-1) != "." {
			return start
		}
		start -= 2
	}
}

// numbers reads a run such as "13/14/15" or "1,5-2", and gives its least, its greatest and the token after it.
func (t *text) numbers(start, limit int) (least, greatest float64, end int) {
	least, end = math.Inf(1), start
	for at := start; at < limit; at = end + 1 {
		value, isNumber := t.number(at)
		if !isNumber {
			break
		}
		end = at + 1
		if t.isDecimalPoint(end) {
			tenths, _ := t.number(end + 1)
			value, end = value+tenths/10, end+2
		}
		least, greatest = min(least, value), max(greatest, value)
		if t.startingAt(end, lexicon.Between) == nil {
			break
		}
	}
	return least, greatest, end
}

func (t *text) isDecimalPoint(at int) bool {
	isPoint := t.textAt(at) == "," || t.textAt(at) == "."
	return isPoint && len(t.textAt(at+1)) == 1 && t.tokens[at+1].Glued && t.tokens[at+1].Kind == words.Number
}

func (t *text) number(at int) (value float64, ok bool) {
	if at >= 0 && at < len(t.tokens) && t.tokens[at].Kind == words.Number {
		value, err := strconv.ParseFloat(t.tokens[at].Text, 64)
		return value, err == nil
	}
	if spelt := t.startingAt(at, lexicon.Number); spelt != nil {
		return spelt.Amount, true
	}
	return 0, false
}

// roleOfRange gives numbers the role of the values that they fall in: "do 10 lat" is a child.
func roleOfRange(terms *lexicon.Terms, t *trait) (role lexicon.Role) {
	for _, value := range terms.Values {
		switch {
		case value.Facet != t.facet || len(value.Range) == 0:
		case value.Role == lexicon.Special && value.Range[0] <= t.from && t.to <= math.Ceil(value.Range[1]):
			return lexicon.Special
		case value.Role == lexicon.Usual && value.Range[0] <= t.to && t.from <= value.Range[1]:
			role = lexicon.Usual
		}
	}
	return role
}
