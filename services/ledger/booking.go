package ledger

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
)

// confirm books a held slot. Repeating it returns the same booking.
func (s *Server) confirm(ctx context.Context, session, id string, contact *marketv1.Contact, note string) (*hold, error) {
	end, err := s.turns.take(ctx, session)
	if err != nil {
		return nil, err
	}
	defer end()
	h, err := s.find(ctx, session, id)
	if err == nil && h.pending == cancelling && h.isLive() { // it came first
		h, err = s.settle(ctx, h)
	}
	if err != nil {
		return nil, err
	}
	refund := func() {}
	if h.status == held && h.pending == nothing {
		if err := s.store.checkNotBlocked(ctx, h.bid.GetBusiness(), contact.GetPhone()); err != nil {
			return nil, err
		}
		if refund, err = s.quotas.SpendIfAble(ctx, budget.Bookings); err != nil {
			return nil, err
		}
	}
	h, changed, err := s.change(ctx, h, func(h *hold, now time.Time) (bool, error) { return h.confirm(now, contact, note) })
	if err == nil {
		if h, err = s.settle(ctx, h); err == nil && !h.isLive() {
			changed, err = false, h.whyDead()
		}
	}
	if !changed {
		refund()
	}
	return h, err
}

// cancel releases a hold or a booking. Repeating it returns the first answer.
func (s *Server) cancel(ctx context.Context, session, id string, by actor) (*hold, error) {
	end, err := s.turns.take(ctx, session)
	if err != nil {
		return nil, err
	}
	defer end()
	h, err := s.find(ctx, session, id)
	if err != nil {
		return nil, err
	}
	if h, _, err = s.change(ctx, h, func(h *hold, now time.Time) (bool, error) { return h.cancel(now, by) }); err != nil {
		return nil, err
	}
	switch h, err = s.settle(ctx, h); {
	case err != nil || h.status == released:
		return h, err
	case h.isLive():
		return nil, apierror.NotSupported
	default:
		return nil, h.whyDead()
	}
}

// change applies a step to a hold. Once that is no longer held, it stops counting against its client.
func (s *Server) change(ctx context.Context, known *hold, step func(*hold, time.Time) (bool, error)) (*hold, bool, error) {
	h, changed, err := s.store.change(ctx, known, step)
	if changed && known.status == held && h.status != held {
		s.quotas.EndLease(ctx, h.client, h.id)
	}
	return h, changed, err
}

// find returns one of a session's holds. It asks the session service only to
// tell an unknown hold from an unknown session.
func (s *Server) find(ctx context.Context, session, id string) (*hold, error) {
	h, err := s.store.get(ctx, session, id)
	if errors.Is(err, apierror.UnknownHold) {
		if _, _, err := s.session(ctx, session); errors.Is(err, apierror.UnknownSession) {
			return nil, err
		}
	}
	return h, err
}

// session returns a session's state and its holds.
func (s *Server) session(ctx context.Context, session string) (*sessionv1.GetResponse, []*hold, error) {
	holds, err := s.store.ofSession(ctx, session)
	if err != nil {
		return nil, nil, err
	}
	state, err := s.config.Sessions.Get(ctx, &sessionv1.GetRequest{Session: session, WithBids: true})
	if errors.Is(err, apierror.UnknownSession) {
		state, err = s.restore(ctx, session, holds)
	}
	return state, slices.DeleteFunc(holds, func(h *hold) bool { return !h.isSeen() }), err
}

// restore puts a session back that the session service has lost or dropped, as
// it was at its last hold. It fails with UnknownSession unless one of the holds
// was booked or is less than a day old.
func (s *Server) restore(ctx context.Context, session string, holds []*hold) (*sessionv1.GetResponse, error) {
	for _, h := range holds {
		if h.confirmedAt != nil || time.Since(time.UnixMilli(h.createdAt)) < 24*time.Hour {
			conversation := holds[len(holds)-1].conversation
			_, err := s.config.Sessions.Save(ctx, &sessionv1.SaveRequest{Session: session, Conversation: conversation})
			return &sessionv1.GetResponse{Conversation: conversation}, err
		}
	}
	return nil, apierror.UnknownSession
}
