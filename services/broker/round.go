package broker

import (
	"context"
	"time"

	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// round is one asking of the market. It belongs to one goroutine.
type round struct {
	*Server
	id, session string
	intent      *marketv1.Intent
	criteria    criteria
	market      *market.Market
	search      *market.Search
	now         time.Time
	asked       *calendar
	report      reporter
	isAdmitted  bool
	// changes is what the ledger said as the round began. It has the session's own holds.
	changes *ledgerv1.ListDiaryChangesResponse

	// With a selection: its services, if it has any, and the person who is wanted, if one is.
	selected []*market.Service
	staff    *schedule.Person
	// For a booking that needs a new time: its id, its bid, and what that sold.
	moving   string
	movedBid *marketv1.Bid
	moved    *market.Sale

	bidders []*bidder
	hosted  []*bidder
	remote  []*bidder // those with their own agent
	reason  brokerv1.Reason

	finder schedule.Finder   // reused for every hosted business
	starts []dayStart        // reused for every bid's alternatives
	refs   map[string]string // what agents call the offers that have been written out
}

// collect gets every business's answer, and reports each as it comes. The
// hosted ones are worked out while the agents think.
func (r *round) collect(ctx context.Context) error {
	r.reportStart()
	agents := r.askAgents(ctx, r.remote, nil)
	defer agents.cancel()
	if err := r.answerHosted(ctx); err != nil {
		return err
	}
	if r.report != nil || len(r.remote) > 0 {
		r.leaveAdmission()
	}
	r.reportAnswers(r.hosted, !r.config.Negotiator)
	for reply := range agents.replies {
		r.takeBid(reply)
		r.reportAnswers([]*bidder{reply.bidder}, !r.config.Negotiator)
	}
	if r.config.Negotiator {
		r.negotiate(ctx)
	}
	r.reportAnswers(r.bidders, true)
	return ctx.Err()
}

// result applies the budget, ranks the bids and writes out the best.
func (r *round) result() *brokerv1.RunRoundResponse {
	result := &brokerv1.RunRoundResponse{
		Session: r.session, IntentId: r.intent.GetId(), Date: r.intent.GetDate(), Reason: r.reason,
		Outcomes: make([]*brokerv1.Outcome, len(r.bidders)),
	}
	outcomes := make([]brokerv1.Outcome, len(r.bidders))
	for i, b := range r.bidders {
		r.applyBudget(b)
		result.Outcomes[i] = b.writeOutcome(&outcomes[i], false)
	}
	for _, b := range r.rank(r.bidders) {
		b.writeOutcome(&outcomes[b.number], true)
		result.Bids = append(result.Bids, r.finalBid(b))
	}
	return result
}
