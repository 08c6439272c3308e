package broker

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"slices"

	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
)

// maxBids is how many bids a round answers.
const maxBids = 20

// rank applies the budget, and returns the best bidders in order.
func (r *round) rank() []*bidder {
	best := make([]*bidder, 0, maxBids+1)
	for _, b := range r.bidders {
		if b.outcome.GetStatus() != brokerv1.OutcomeStatus_OUTCOME_STATUS_BID {
			continue
		}
		if b.service.Price > r.wish.budget {
			b.outcome.Status = brokerv1.OutcomeStatus_OUTCOME_STATUS_OVER_BUDGET
			continue
		}
		b.lot = digest(r.intent.GetId(), b.outcome.GetBusiness())
		place, _ := slices.BinarySearchFunc(best, b, compare)
		if best = slices.Insert(best, place, b); len(best) > maxBids {
			best[maxBids].outcome.Status = brokerv1.OutcomeStatus_OUTCOME_STATUS_OUTRANKED
			best = best[:maxBids]
		}
	}
	return best
}

// compare orders bids by time, price and start. Lots, drawn for each intent, settle the rest.
func compare(a, b *bidder) int {
	return cmp.Or(
		cmp.Compare(a.lateness, b.lateness),
		cmp.Compare(a.service.Price, b.service.Price),
		cmp.Compare(a.slot.Start, b.slot.Start),
		cmp.Compare(a.lot, b.lot),
	)
}

// digest mixes two ids into a number that is the same on every replica.
func digest(first, second string) uint64 {
	sum := sha256.Sum256(append(append(append(make([]byte, 0, 128), first...), ' '), second...))
	return binary.BigEndian.Uint64(sum[:])
}
