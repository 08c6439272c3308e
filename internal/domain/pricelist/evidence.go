package pricelist

import (
	"slices"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/words"
)

// Evidence is how much of a message one trade's terms explain.
type Evidence struct {
	Trade string
	// Weight is two for each word of a treatment, and one for each word of a facet.
	Weight int
	// Clear is set where a treatment is named by words that point to the trade by themselves.
	Clear bool
}

// Evidence weighs a message for each trade that finds a treatment in it.
func (r *Reader) Evidence(message string) (found []Evidence) {
	tokens := words.Split(message)
	for _, trade := range r.lexicon.Trades() {
		if evidence := weigh(trade, tokens); evidence.Weight > 0 {
			found = append(found, evidence)
		}
	}
	return found
}

// NamesRivalWork reports whether a message clearly names a treatment of one of the rivals, in words that a trade does not explain.
func (r *Reader) NamesRivalWork(message, trade string, rivals []string) bool {
	tokens := words.Split(message)
	ours := newText(r.trade(trade).Terms, tokens, false)
	joinsTwo := slices.ContainsFunc(ours.phrases, func(p lexicon.Phrase) bool { return p.Marker == lexicon.And || p.Marker == lexicon.Or })
	return joinsTwo && slices.ContainsFunc(rivals, func(rival string) bool {
		isOutweighed := weigh(r.trade(rival), tokens).Weight < weigh(r.trade(trade), tokens).Weight
		return !isOutweighed && slices.ContainsFunc(r.trade(rival).Terms.Find(tokens), func(hit lexicon.Hit) bool {
			return isClearTreatment(hit) && !ours.isKnown(hit.Start())
		})
	})
}

func isClearTreatment(hit lexicon.Hit) bool {
	return hit.Term.Kind == lexicon.TreatmentTerm && !hit.Term.Listed && hit.Strength >= lexicon.Need
}

func weigh(trade lexicon.Trade, tokens []words.Token) Evidence {
	const ofTreatment, ofValue = 2, 1
	hits := slices.DeleteFunc(trade.Terms.Find(tokens), func(hit lexicon.Hit) bool { return hit.Term.Listed })
	if !slices.ContainsFunc(hits, func(hit lexicon.Hit) bool { return hit.Term.Kind == lexicon.TreatmentTerm }) {
		return Evidence{}
	}
	evidence, weights := Evidence{Trade: trade.ID}, make([]int, len(tokens))
	hasSubject := trade.Terms.Subject == lexicon.None
	for _, hit := range hits {
		weight := ofValue
		if hit.Term.Kind == lexicon.TreatmentTerm {
			weight = ofTreatment
			evidence.Clear = evidence.Clear || isClearTreatment(hit)
		} else if trade.Terms.Values[hit.Term.Index].Facet == trade.Terms.Subject {
			hasSubject = true
		}
		for token := hit.First(); token < hit.Last(); token++ {
			if hit.Covers(token) {
				weights[token] = max(weights[token], weight)
			}
		}
	}
	if !hasSubject && !evidence.Clear {
		return Evidence{}
	}
	for _, weight := range weights {
		evidence.Weight += weight
	}
	return evidence
}
