package broker

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// round is one asking of the market. It belongs to one goroutine.
type round struct {
	*Server
	id, session string
	moving      string // the booking that needs a new time, if any
	intent      *marketv1.Intent
	search      *market.Search
	wish        wish
	now         time.Time
	asked       *calendar
	report      reporter
	worked      func() // gives up the round's turn, before it waits for anyone

	room    *[]bidder // where the bidders are
	bidders []*bidder
	hosted  []*bidder
	remote  []*bidder // those with their own agent
	reason  brokerv1.Reason

	slots, others []schedule.Slot   // reused by every search
	refs          map[string]string // what agents call the offers that have been written out
}

// rooms keeps the bidders' memory from round to round.
var rooms = sync.Pool{New: func() any { return new([]bidder) }}

// end frees the round's bidders, unless a late call to an agent may still read one.
func (r *round) end() {
	if r.worked(); len(r.remote) == 0 {
		clear(*r.room)
		rooms.Put(r.room)
	}
}

// invite lists who is asked.
func (r *round) invite(candidates []market.Candidate) {
	r.room = rooms.Get().(*[]bidder)
	*r.room = slices.Grow((*r.room)[:0], len(candidates))[:len(candidates)]
	r.bidders, r.hosted = make([]*bidder, len(candidates)), make([]*bidder, 0, len(candidates))
	for i, candidate := range candidates {
		b := &(*r.room)[i]
		b.number, b.business, b.candidate, b.service = i, candidate.Business, candidate, candidate.Lines[0]
		b.similar = r.search.IsSimilar(&candidate)
		r.bidders[i] = b
		if b.isRemote() {
			r.remote = append(r.remote, b)
		} else {
			r.hosted = append(r.hosted, b)
		}
	}
}

// listed gives the selected business, or else those of the trade in the town.
func listed(current *market.Market, intent *marketv1.Intent) []*market.Business {
	if selected := current.Business(intent.GetBusiness()); selected != nil {
		return []*market.Business{selected}
	}
	if town := current.Town(intent.GetTown()); town != nil && intent.GetBusiness() == "" {
		return town.Trades[intent.GetTrade()]
	}
	return nil
}

// candidates gives those who do the wanted work, each with its best lines.
func (r *round) candidates(current *market.Market) []market.Candidate {
	selected, town := current.Business(r.intent.GetBusiness()), current.Town(r.intent.GetTown())
	switch service := selected.Service(r.intent.GetService()); {
	case service != nil:
		return []market.Candidate{market.Selected(selected, service)}
	case selected != nil && r.intent.GetService() == "":
		if candidate, asked := r.search.At(selected); asked {
			return []market.Candidate{candidate}
		}
	case town != nil && r.intent.GetBusiness() == "":
		return r.search.InTown(town)
	}
	return nil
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
		r.worked()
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
	for i, b := range r.bidders {
		r.applyBudget(b)
		result.Outcomes[i] = b.outcome(false)
	}
	for _, b := range r.rank(r.bidders) {
		result.Outcomes[b.number] = b.outcome(true)
		result.Bids = append(result.Bids, r.bid(b))
	}
	return result
}
