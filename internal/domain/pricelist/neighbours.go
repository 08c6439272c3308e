package pricelist

import "iter"

// Neighbours yields each trade with every other that may be asked to do its work.
func (r *Reader) Neighbours() iter.Seq2[string, string] {
	return func(yield func(trade, neighbour string) bool) {
		for _, trade := range r.lexicon.Trades() {
			for _, neighbour := range trade.Terms.Neighbours {
				if !yield(trade.ID, neighbour.Trade) {
					return
				}
			}
		}
	}
}
