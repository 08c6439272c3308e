package broker

import (
	"context"
	"slices"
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
	area        *market.Area
	searches    market.VisitSearch
	search      *market.Search // the first of the searches
	now         time.Time
	asked       *calendar
	report      reporter
	isAdmitted  bool
	// changes is what the ledger said as the round began. It has the session's own holds.
	changes *ledgerv1.ListDiaryChangesResponse

	// excluded are the times that may not be offered. Only a match has any.
	excluded []*brokerv1.ExcludedTime

	// staff is the person who is wanted, if one is.
	staff *schedule.Person
	// For a booking that needs a new time: its id, its bid, and what that sold.
	moving   string
	movedBid *marketv1.Bid
	moved    *market.Sale

	bidders []*bidder
	hosted  []*bidder
	remote  []*bidder // those with their own agent
	shown   []*bidder // the best, once the round has its result
	// unapplied names the intent's fields that a move cannot follow.
	unapplied []string
	// isWidened is set once the businesses of other towns have been added.
	isWidened bool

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
	if err := r.answerHosted(ctx, r.hosted); err != nil {
		return err
	}
	if len(r.remote) > 0 {
		r.leaveAdmission()
		r.reportAnswers(r.hosted, !r.config.Negotiator)
	}
	for reply := range agents.replies {
		r.takeBid(reply)
		r.reportAnswers([]*bidder{reply.bidder}, !r.config.Negotiator)
	}
	r.settlePrices(ctx)
	announced := r.bidders
	if err := r.lookFurther(ctx); err != nil {
		return err
	}
	if r.report != nil {
		r.leaveAdmission()
	}
	r.reportAnswers(announced, true)
	return ctx.Err()
}

// settlePrices lets any negotiator work, and then applies the budget.
func (r *round) settlePrices(ctx context.Context) {
	if r.config.Negotiator {
		r.negotiate(ctx)
	}
	for _, b := range r.bidders {
		r.applyBudget(b)
	}
}

// lookFurther goes on where nobody has bid: to the towns around, and then to later dates.
func (r *round) lookFurther(ctx context.Context) error {
	if slices.ContainsFunc(r.bidders, (*bidder).hasBid) {
		return nil
	}
	added := r.widen()
	if err := r.answerHosted(ctx, added); err != nil {
		return err
	}
	r.settlePrices(ctx)
	if slices.ContainsFunc(added, (*bidder).hasBid) {
		return nil
	}
	return r.findFarDates(ctx)
}

// result ranks the bids and writes out the best.
func (r *round) result() *brokerv1.RunRoundResponse {
	result := &brokerv1.RunRoundResponse{
		Session: r.session, IntentId: r.intent.GetId(), Date: r.intent.GetDate(), Reason: r.reason(), Widened: market.Flag(r.isWidened),
		Unapplied: r.unapplied, Outcomes: make([]*brokerv1.Outcome, len(r.bidders)),
	}
	outcomes := make([]brokerv1.Outcome, len(r.bidders))
	for i, b := range r.bidders {
		result.Outcomes[i] = b.writeOutcome(&outcomes[i], false)
	}
	r.shown = r.rank(r.bidders)
	for _, b := range r.shown {
		b.writeOutcome(&outcomes[b.number], true)
		result.Bids = append(result.Bids, r.finalBid(b))
	}
	return result
}
