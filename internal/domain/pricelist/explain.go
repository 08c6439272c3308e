package pricelist

import (
	"slices"
	"strings"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/words"
)

// Detail is a part of a line's name that tells it from others of its treatment.
type Detail struct {
	// Facet is empty for a number with its unit.
	Facet string
	// Words are those of the name that say it, in lower case.
	Words string
}

// Details lists what a name says besides its treatments, in the name's own words.
func (r *Reader) Details(trade, name string) (details []Detail) {
	terms := r.trade(trade).Terms
	for _, tokens := range splitAtPluses(words.Split(name)) {
		t := newText(terms, tokens, true)
		read := t.read()
		for _, hit := range t.meant(lexicon.ValueTerm) {
			facet := terms.Values[hit.Term.Index].Facet
			if said := read.trait(facet); said != nil && said.values.has(int(hit.Term.Index)) {
				details = appendNew(details, Detail{terms.Facets[facet].ID, t.typed(hit.Covers)})
			}
		}
		if measures := t.typed(func(token int) bool { return t.measured[token] }); measures != "" {
			details = appendNew(details, Detail{Words: measures})
		}
	}
	return details
}

// typed gives some of the text's tokens as they were written, in lower case.
func (t *text) typed(isWanted func(token int) bool) string {
	var typed strings.Builder
	for i, token := range t.tokens {
		if isWanted(i) {
			typed.WriteString(token.Typed)
		}
	}
	return strings.ToLower(strings.TrimSpace(typed.String()))
}

// LikelierTrade is the trade whose work a line plainly names, where that is not
// its own. It is empty if the line's own trade fits, or none clearly does.
func (r *Reader) LikelierTrade(listing Listing) string {
	line := r.Line(listing)
	if !line.IsUnknown() && line.ownCount == 0 {
		return ""
	}
	own, tokens := r.trade(listing.Trade), words.Split(listing.Name)
	isUnknown := line.IsUnknown() && !line.addOn && r.lexicon.Classify(listing.Trade, listing.Name) == ""
	best := weigh(own, tokens)
	likelier := ""
	for _, trade := range r.lexicon.Trades() {
		// A known treatment moves only to a trade with a subject of its own: "Strzyżenie psa".
		if trade.ID == own.ID || !isUnknown && (trade.Terms.Subject == lexicon.None || own.Terms.Subject != lexicon.None) {
			continue
		}
		evidence := weigh(trade, tokens)
		isPlain := isUnknown && evidence.Clear || namesSubject(trade, tokens)
		if evidence.Weight > best.Weight && isPlain {
			best, likelier = evidence, trade.ID
		}
	}
	switch {
	case likelier != "":
		return likelier
	case isUnknown:
		return r.tradeOfCues(listing.Trade, tokens)
	case !line.IsUnknown() && !best.Clear:
		// Where many trades share the treatment's word, the other words decide: "Przedłużanie rzęs".
		return r.tradeOfCues(listing.Trade, unknownTo(own, tokens))
	}
	return ""
}

// unknownTo lists the tokens that none of a trade's terms covers.
func unknownTo(trade lexicon.Trade, tokens []words.Token) (unknown []words.Token) {
	name := newText(trade.Terms, tokens, true)
	for i, token := range name.tokens {
		if !name.isKnown(i) {
			unknown = append(unknown, token)
		}
	}
	return unknown
}

func namesSubject(trade lexicon.Trade, tokens []words.Token) bool {
	return slices.ContainsFunc(trade.Terms.Find(tokens), func(hit lexicon.Hit) bool {
		return hit.Term.Kind == lexicon.ValueTerm && hit.Strength >= lexicon.Need && trade.Terms.Values[hit.Term.Index].Facet == trade.Terms.Subject
	})
}

// tradeOfCues is the first trade whose job the tokens name, unless they also speak of the own trade.
func (r *Reader) tradeOfCues(own string, tokens []words.Token) string {
	hits := r.lexicon.Cues(tokens)
	if slices.ContainsFunc(hits, func(hit lexicon.Hit) bool { return hit.Trade == own }) {
		return ""
	}
	for _, hit := range hits {
		// One word may point to the trade, and another name the job: "Masaż relaksacyjny".
		namesJob := slices.ContainsFunc(hits, func(other lexicon.Hit) bool { return other.Trade == hit.Trade && other.Job != "" })
		if namesJob && hit.Strength >= lexicon.Need && !hit.IsOverruled(hits) {
			return hit.Trade
		}
	}
	return ""
}
