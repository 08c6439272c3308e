package broker

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"slices"
)

// maxBids is how many bids a round answers.
const maxBids = 20

// rank returns the best of the bidders that have a bid, in order.
func (r *round) rank(bidders []*bidder) []*bidder {
	best := make([]*bidder, 0, min(len(bidders), maxBids)+1)
	for _, b := range bidders {
		if b.hasBid() {
			b.lot = digest(r.intent.GetId(), b.outcome.GetBusiness())
			place, _ := slices.BinarySearchFunc(best, b, compare)
			best = slices.Insert(best, place, b)
			best = best[:min(len(best), maxBids)]
		}
	}
	return best
}

// compare orders bids by time, price and start. Lots, drawn for each intent, settle the rest.
func compare(a, b *bidder) int {
	return cmp.Or(
		cmp.Compare(a.lateness, b.lateness),
		cmp.Compare(a.price, b.price),
		cmp.Compare(a.start, b.start),
		cmp.Compare(a.lot, b.lot),
	)
}

// digest mixes two ids into a number that is the same on every replica.
func digest(first, second string) uint64 {
	sum := sha256.Sum256(append(append(append(make([]byte, 0, 128), first...), ' '), second...))
	return binary.BigEndian.Uint64(sum[:])
}
