package parser

import (
	"github.com/intenthub/intenthub/internal/domain/money"
	"github.com/intenthub/intenthub/services/intent/parser/grammar"
)

// The budgets that need no currency: "do 18" is an hour, and "do 200 tys" a mileage.
const (
	leastUnmarked = 25 * 100
	mostUnmarked  = 30_000 * 100
)

type priceReader struct{ grammar.Cursor }

type price struct {
	grosze  int
	capped  bool // said to be the most
	foreign bool // in another currency
}

// readBudget claims the sums of money in a sentence, and gives the one that is
// the most that the person will pay. foreign is set where such a sum is in another currency.
func readBudget(s *grammar.Sentence) (budget money.Amount, priced, foreign bool) {
	var mentions []grammar.Mention[money.Amount]
	for r := (priceReader{grammar.Cursor{Sentence: s}}); r.At < len(s.Tokens); {
		start := r.At
		found, ok := grammar.Try(&r.Cursor, r.price)
		if !ok {
			r.At++
			continue
		}
		mention := grammar.Mention[money.Amount]{Span: grammar.Span{From: start, To: r.At}, Value: money.Amount(found.grosze)}
		if !found.capped {
			mention.Rank = grammar.Loose
		}
		if mention.Value > 0 && mention.Value <= money.Max && isBudget(s, found, mention.Span) {
			mentions = append(mentions, mention)
		}
		foreign = foreign || found.foreign && isBudget(s, found, mention.Span)
		s.Claim(mention.Span)
	}
	amounts := grammar.Choose(s, mentions, func(a, b money.Amount, alternatives bool) (money.Amount, bool) {
		return max(a, b), a == b || alternatives
	})
	if len(amounts) == 1 {
		return amounts[0], true, foreign
	}
	return 0, len(amounts) > 1 || s.Holds(grammar.Span{To: len(s.Tokens)}, grammar.AnyPrice), foreign
}

// isBudget tells a limit from a sum in a story: "I paid 300 zł", "a fine of 500 zł".
func isBudget(s *grammar.Sentence, p price, sum grammar.Span) bool {
	switch {
	case p.capped, s.EndsAt(sum.From, grammar.Floor) > 0 && s.Holds(s.Lead(sum.From), grammar.Negation): // "not spend over 200 zł"
		return true
	case s.Holds(s.Lead(sum.From), grammar.Recalled), s.Follows(sum.From, grammar.Stake), s.Has(sum.To, grammar.Stake):
		return false
	}
	return s.EndsAt(sum.From, grammar.Floor) == 0 && s.Breaks(sum.From-1)
}

// price reads "do 150", "max 80 zł", "100-150 PLN" or "200 tops". One in another
// currency is read as zero.
func (r *priceReader) price() (p price, ok bool) {
	if !r.SeesDigits() && !r.Tagged(r.At) {
		return p, false
	}
	p.capped = r.limit()
	local, marked := r.Take(grammar.Currency)
	slang := r.Sees(grammar.Multiplier) || r.Has(r.At+1, grammar.Multiplier)
	p.grosze, ok = r.amount()
	if !ok {
		return p, false
	}
	if upper, ok := grammar.Try(&r.Cursor, r.upperEnd); ok && upper > p.grosze && p.grosze >= leastUnmarked && p.grosze%100 == 0 {
		p.grosze, p.capped = upper, p.capped || r.Sees(grammar.Currency)
	} else if ok {
		return p, false
	}
	if !marked {
		local, marked = r.Take(grammar.Currency)
	}
	if !marked && (p.grosze < leastUnmarked || p.grosze > mostUnmarked || r.continues() || r.Counted() || r.Sees(grammar.Month, grammar.DaySuffix) || !slang && p.grosze%100 != 0) {
		return p, false
	}
	if marked && local == 0 {
		return price{capped: p.capped, foreign: true}, true
	}
	r.Skip(grammar.Per)
	p.capped = r.trailingLimit() || p.capped
	return p, marked || p.capped
}

// continues reports whether the number goes on, as in "do 2027-05-04" or "do 30/06".
func (r *priceReader) continues() bool {
	ahead := r.Cursor
	_, dashed := ahead.Joined("-")
	_, slashed := ahead.Joined("/")
	return dashed+slashed > 0
}

// limit reads the words that make a sum the most: "budget is about", "max do".
func (r *priceReader) limit() bool {
	if !r.Skip(grammar.Cap) {
		return false
	}
	for range 3 {
		_ = r.Mark(":") || r.Skip(grammar.Cap, grammar.Around, grammar.Of, grammar.Common)
	}
	return true
}

func (r *priceReader) trailingLimit() bool {
	start := r.At
	if !r.Sees(grammar.Until) && r.Skip(grammar.Cap) && !r.SeesDigits() {
		return true
	}
	r.At = start
	return false
}

func (r *priceReader) upperEnd() (int, bool) {
	if !r.Mark("-") && !r.Skip(grammar.Until, grammar.And) {
		return 0, false
	}
	upper, ok := r.amount()
	return upper, ok && upper >= leastUnmarked
}

// amount reads grosze from "79,90", "1 500", "1,5 tys", "półtorej stówy" or "dwie stówy".
func (r *priceReader) amount() (int, bool) {
	r.Skip(grammar.Article)
	if grouped, ok := grammar.Try(&r.Cursor, r.thousands); ok {
		return grouped * 100, true
	}
	grosze, ok := r.Hundredths()
	if fraction, length := r.Find(r.At, grammar.Fraction); !ok && fraction%100 != 0 && r.Has(r.At+length, grammar.Multiplier) {
		grosze, ok = r.Take(grammar.Fraction)
	}
	if factor, multiplied := r.Take(grammar.Multiplier); multiplied {
		grosze *= factor
	}
	return grosze, ok
}

func (r *priceReader) thousands() (int, bool) {
	high, highWidth := r.Digits()
	if r.Glued() && (!r.Mark(",") && !r.Mark(".") || !r.Glued()) {
		return 0, false
	}
	low, width := r.Digits()
	return high*1000 + low, highWidth == 1 && width == 3 && low%50 == 0
}
