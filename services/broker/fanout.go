package broker

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/intenthub/intenthub/internal/agent"
	"github.com/intenthub/intenthub/internal/platform/safehttp"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
)

// fanOut is one question put to many agents at once.
type fanOut struct {
	ctx      context.Context
	cancel   context.CancelFunc
	deadline time.Time
	inbox    chan reply // has room for every reply, so no call ever waits for the collector
	awaited  int
}

// reply is an agent's answer. With the status "bid", its offers are yet to be judged.
type reply struct {
	bidder  *bidder
	status  brokerv1.OutcomeStatus
	resting bool
	offers  []agent.Offer
}

// askAgents starts a call to each bidder's agent: for a bid, or with a counter for a lower price.
func (r *round) askAgents(ctx context.Context, bidders []*bidder, counter func(*bidder) *agent.Counter) *fanOut {
	p := &fanOut{deadline: time.Now().Add(agent.Timeout).Truncate(timerGrain), inbox: make(chan reply, len(bidders)), awaited: len(bidders)}
	p.ctx, p.cancel = context.WithDeadline(ctx, p.deadline)
	for _, b := range bidders {
		request := agent.Request{Round: r.id, Deadline: p.deadline.UnixMilli(), Intent: agent.IntentOf(r.intent)}
		if line := b.services[0]; line.Trade != request.Intent.Trade { // a barber is asked as a barber
			request.Intent.Trade, request.Intent.Job = line.Trade, line.Job
		}
		if counter != nil {
			request.Counter = counter(b)
		} else {
			b.status = brokerv1.OutcomeStatus_OUTCOME_STATUS_TIMEOUT
		}
		go func() { p.inbox <- r.call(p, b, request) }()
	}
	return p
}

// call asks one agent, unless it is resting. It reads only what never changes.
func (s *Server) call(p *fanOut, b *bidder, request agent.Request) (result reply) {
	peer := agent.Agent{Client: s.config.Outbound, Endpoint: safehttp.Endpoint(*b.business.Agent), Business: b.business.ID}
	key := agentKey{peer.Business, peer.Endpoint.URL, request.Counter != nil}
	if last, resting := s.breaker.check(key); resting {
		return reply{bidder: b, status: last, resting: true}
	}
	result = reply{bidder: b, status: brokerv1.OutcomeStatus_OUTCOME_STATUS_ERROR}
	defer func() {
		if cause := recover(); cause != nil {
			slog.Error("asking an agent panicked", "business", peer.Business, "error", fmt.Sprint(cause))
		}
	}()
	offers, err := peer.Bid(p.ctx, request)
	switch {
	case err == nil:
		result.status, result.offers = brokerv1.OutcomeStatus_OUTCOME_STATUS_BID, offers
	case errors.Is(err, agent.ErrDeclined):
		result.status = brokerv1.OutcomeStatus_OUTCOME_STATUS_DECLINED
	case time.Until(p.deadline) < timerGrain:
		result.status = brokerv1.OutcomeStatus_OUTCOME_STATUS_TIMEOUT
	case p.ctx.Err() != nil: // the customer has left, which says nothing about the agent
		return result
	}
	s.breaker.record(key, result.status, err)
	return result
}

// timerGrain is the unit in which Go sleeps on Linux, and the unit of a deadline on the wire.
const timerGrain = time.Millisecond

// replies yields each reply as it comes, until all are in or the deadline is too near to sleep for.
func (p *fanOut) replies(yield func(reply) bool) {
	defer p.cancel()
	timer := time.NewTimer(agent.Timeout)
	defer timer.Stop()
	for p.awaited > 0 {
		if len(p.inbox) == 0 && (time.Until(p.deadline) < timerGrain || p.ctx.Err() != nil) {
			return
		}
		// The kernel may end a long sleep a thousandth late, so the wait stops short and goes on.
		left := time.Until(p.deadline)
		timer.Reset(left - left/100 - timerGrain/2)
		select {
		case next := <-p.inbox:
			if p.awaited--; !yield(next) {
				return
			}
		case <-timer.C:
		case <-p.ctx.Done():
		}
	}
}
