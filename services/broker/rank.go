package broker

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/cespare/xxhash/v2"
)

// maxBids is how many bids a round answers.
const maxBids = 20

// rank returns the best of the bidders that have a bid, in order.
func (r *round) rank(bidders []*bidder) []*bidder {
	seed := xxhash.Sum64String(r.intent.GetId())
	best := make([]*bidder, 0, min(len(bidders), maxBids)+1)
	for _, b := range bidders {
		if !b.hasBid() {
			continue
		}
		b.tieBreak = mix(seed ^ xxhash.Sum64String(b.business.ID))
		if len(best) == maxBids && compare(b, best[maxBids-1]) > 0 {
			continue
		}
		place, _ := slices.BinarySearchFunc(best, b, compare)
		best = slices.Insert(best, place, b)
		best = best[:min(len(best), maxBids)]
	}
	return best
}

// compare orders bids by fit, time, price and start. Lots, drawn for each intent, settle the rest.
func compare(a, b *bidder) int {
	if a.similar != b.similar {
		if a.similar {
			return 1
		}
		return -1
	}
	return cmp.Or(
		cmp.Compare(a.lateness, b.lateness),
		cmp.Compare(a.price, b.price),
		cmp.Compare(a.start, b.start),
		cmp.Compare(a.tieBreak, b.tieBreak),
	)
}

// mix scatters a number, the same way on every replica.
func mix(number uint64) uint64 {
	return xxhash.Sum64(binary.LittleEndian.AppendUint64(make([]byte, 0, 8), number))
}
