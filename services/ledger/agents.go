package ledger

import (
	"context"
	"errors"
	"time"

	"github.com/intenthub/intenthub/internal/agent"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	"github.com/intenthub/intenthub/internal/platform/safehttp"
)

// settleLimit bounds the two calls that can be pending, and the writes after them.
const settleLimit = 3 * agent.Timeout

// settle makes a hold's pending calls, and returns it with the answers recorded.
// It fails with AgentUnavailable if one stays in doubt. The step and the job
// that repeats it were committed before, so a crash here loses nothing.
func (s *Server) settle(ctx context.Context, h *hold) (*hold, error) {
	if h.pending == nothing {
		return h, nil
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), settleLimit) // an answer counts even if the caller has left
	defer cancel()
	for h.pending != nothing {
		call := h.pending.first()
		answer := s.callAgent(ctx, h, call)
		if answer != nil && !errors.Is(answer, agent.ErrRefused) {
			return nil, apierror.AgentUnavailable.Because(answer)
		}
		var err error
		if h, _, err = s.change(ctx, h, func(h *hold, now time.Time) (bool, error) { return h.answered(call, answer == nil, now), nil }); err != nil {
			return nil, err
		}
	}
	return h, nil
}

func (s *Server) callAgent(ctx context.Context, h *hold, call pending) error {
	endpoint := s.businessOf(h).Agent
	var peer agent.Agent
	if endpoint != nil {
		peer = agent.Agent{Client: s.config.Outbound, Endpoint: safehttp.Endpoint(*endpoint), Business: h.bid.GetBusiness()}
	}
	switch {
	case endpoint == nil && call == cancelling: // the business has given its agent up
		return nil
	case endpoint == nil:
		return agent.ErrRefused
	case call == holding:
		return peer.Hold(ctx, h.id, h.ref, h.bid, h.expiresAt)
	case call == confirming:
		return peer.Confirm(ctx, h.id, h.contact, h.note)
	default:
		return peer.Cancel(ctx, h.id)
	}
}

// settleLater is the outbox's job for a hold with a pending call. Mostly the
// call has been answered by then, and there is nothing to do.
func (s *Server) settleLater(ctx context.Context, job *outbox.Message) error {
	h, err := s.store.byID(ctx, job.Topic)
	if h == nil || h.pending == nothing {
		return err
	}
	end, err := s.turns.take(ctx, h.session)
	if err != nil {
		return err
	}
	defer end()
	if h, _, err = s.change(ctx, h, (*hold).abandon); err != nil {
		return err
	}
	_, err = s.settle(ctx, h)
	if err != nil && !h.isLive() && time.Now().UnixMilli() >= h.expiresAt { // it has lapsed at the agent too
		_, _, err = s.change(ctx, h, func(h *hold, now time.Time) (bool, error) { return h.answered(cancelling, true, now), nil })
	}
	return err
}
