package broker

import (
	"context"
	"slices"

	"github.com/intenthub/intenthub/internal/agent"
	"github.com/intenthub/intenthub/internal/money"
)

const maxPasses = 2

// negotiate asks each dearer bidder to meet the lowest price. It knows nothing of the budget.
func (r *round) negotiate(ctx context.Context) {
	willing, lowest := slices.Clone(r.remote), r.lowestPrice()
	for range maxPasses {
		target := lowest
		willing = slices.DeleteFunc(willing, func(b *bidder) bool { return !b.hasBid() || b.price <= target })
		agents := r.askAgents(ctx, willing, func(b *bidder) *agent.Counter {
			return &agent.Counter{Ref: b.ref, TargetPrice: agent.MoneyOf(target.Proto())}
		})
		for _, b := range r.hosted {
			b.price = min(b.price, max(target, b.service.Floor))
		}
		willing = nil
		for answer := range agents.replies {
			if r.takeLowerPrices(answer) {
				willing = append(willing, answer.bidder)
			}
		}
		// Those who moved are asked again. If one undercut the rest, so is everyone.
		if lowest = r.lowestPrice(); lowest < target {
			willing = slices.Clone(r.remote)
		}
	}
}

func (r *round) lowestPrice() money.Amount {
	lowest := money.Max
	for _, b := range r.bidders {
		if b.hasBid() && b.price > 0 { // a free visit is no price to meet
			lowest = min(lowest, b.price)
		}
	}
	return lowest
}

// takeLowerPrices accepts the same times at lower prices, and reports whether the bid itself fell.
func (r *round) takeLowerPrices(answer reply) bool {
	b, before := answer.bidder, answer.bidder.price
	for _, given := range answer.offers {
		if lower, service := r.judge(b, given); service == b.service {
			b.lowerTo(lower)
			for i := range b.others {
				b.others[i].lowerTo(lower)
			}
		}
	}
	return b.price < before
}

func (o *offer) lowerTo(other offer) {
	if other.start == o.start && other.end == o.end && other.price < o.price {
		o.price, o.ref = other.price, other.ref
	}
}
