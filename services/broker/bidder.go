package broker

import (
	"slices"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/money"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// bidder is a business that was asked, and its answer so far.
type bidder struct {
	number int // within the round
	// diaryUser has the business and, if that is hosted, what it has taken.
	diaryUser
	candidate market.Candidate
	// services are those of the visit that it bids: one of the candidate's options.
	services []*market.Service
	// staffNeeds are the needs that decide who may do the visit.
	staffNeeds market.Needs
	similar    bool
	status     brokerv1.OutcomeStatus
	nextDate   string
	// lastDate is the end of its horizon, if the asked days lie beyond that.
	lastDate          string
	resting, reported bool

	// With a bid: the offer, how far away it is, and the number that settles a tie.
	offer
	km       float64
	tieBreak uint64
	// written is the bid as it was written out at its final price, or nil.
	written *marketv1.Bid

	// target is the price that the negotiator has asked a hosted business to meet.
	target money.Amount
	others []offer // an agent's further offers
}

// offer is one time at one price.
type offer struct {
	number     int // within the bid
	start, end int64
	lateness   int64
	lacks      market.Needs
	// price is below listPrice once the negotiator has lowered it, and never below floor.
	price, listPrice, floor money.Amount
	ref                     string // if from an agent
}

func (b *bidder) isRemote() bool { return b.business.Agent != nil }

func (b *bidder) hasBid() bool {
	return b.status == brokerv1.OutcomeStatus_OUTCOME_STATUS_BID
}

// writeOutcome says how the bidder fared, given whether its bid, if it has one, is among the best.
func (b *bidder) writeOutcome(outcome *brokerv1.Outcome, shown bool) *brokerv1.Outcome {
	outcome.Business, outcome.Status, outcome.NextDate, outcome.Resting = b.business.ID, b.status, b.nextDate, market.Flag(b.resting)
	outcome.BeyondHorizon, outcome.LastDate = market.Flag(b.lastDate != ""), b.lastDate
	if b.hasBid() && !shown {
		outcome.Status = brokerv1.OutcomeStatus_OUTCOME_STATUS_OUTRANKED
	}
	return outcome
}

// applyBudget drops the offers that cost too much. An agent's next one may then be its bid.
func (r *round) applyBudget(b *bidder) {
	b.others = slices.DeleteFunc(b.others, func(o offer) bool { return o.price > r.criteria.budget })
	switch {
	case !b.hasBid() || b.price <= r.criteria.budget:
	case len(b.others) > 0:
		b.offer, b.others = b.others[0], b.others[1:]
	default:
		b.status = brokerv1.OutcomeStatus_OUTCOME_STATUS_OVER_BUDGET
	}
}
