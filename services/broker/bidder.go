package broker

import (
	"slices"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/money"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// bidder is a business that was asked, and its answer so far.
type bidder struct {
	number            int // within the round
	business          *market.Business
	candidate         market.Candidate
	service           *market.Service // the line that bids
	similar           bool
	preferred         string // the member of staff to offer wherever they are free
	status            brokerv1.OutcomeStatus
	nextDate          string
	resting, reported bool

	// With a bid: the offer, and the lot that settles a tie.
	offer
	lot uint64

	busy   []*ledgerv1.Claim // if hosted
	others []offer           // an agent's further offers
}

// offer is one time at one price.
type offer struct {
	number     int // within the bid
	start, end int64
	lateness   int64
	// price is below listPrice once the negotiator has lowered it.
	price, listPrice money.Amount
	person           *schedule.Person // if hosted
	ref              string           // if from an agent
}

func (b *bidder) isRemote() bool { return b.business.Agent != nil }

func (b *bidder) hasBid() bool {
	return b.status == brokerv1.OutcomeStatus_OUTCOME_STATUS_BID
}

// outcome writes out how the bidder fared, given whether its bid, if it has one, is among the best.
func (b *bidder) outcome(shown bool) *brokerv1.Outcome {
	if b.hasBid() && !shown {
		return &brokerv1.Outcome{Business: b.business.ID, Status: brokerv1.OutcomeStatus_OUTCOME_STATUS_OUTRANKED}
	}
	return &brokerv1.Outcome{Business: b.business.ID, Status: b.status, NextDate: b.nextDate, Resting: flag(b.resting)}
}

// visit is what the bidder's line takes of its diary.
func (b *bidder) visit() *schedule.Visit {
	if b.preferred == "" {
		return &b.service.Visit
	}
	preferring := b.service.Visit.Preferring(b.preferred)
	return &preferring
}

// applyBudget drops the offers that cost too much. An agent's next one may then be its bid.
func (r *round) applyBudget(b *bidder) {
	b.others = slices.DeleteFunc(b.others, func(o offer) bool { return o.price > r.wish.budget })
	switch {
	case !b.hasBid() || b.price <= r.wish.budget:
	case len(b.others) > 0:
		b.offer, b.others = b.others[0], b.others[1:]
	default:
		b.status = brokerv1.OutcomeStatus_OUTCOME_STATUS_OVER_BUDGET
	}
}
