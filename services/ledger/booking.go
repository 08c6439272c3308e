package ledger

import (
	"context"
	"errors"
	"time"

	"github.com/intenthub/intenthub/internal/refusal"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
)

// confirm books a held slot. Repeating it returns the same booking.
func (s *Server) confirm(ctx context.Context, session, id string, contact *marketv1.Contact, note string) (*hold, error) {
	defer s.turns.take(session)()
	known, err := s.find(ctx, session, id)
	if err != nil {
		return nil, err
	}
	refund := func() {}
	if known.status == held {
		if refund, err = s.spendBooking(ctx); err != nil {
			return nil, err
		}
	}
	current, changed, err := s.store.change(ctx, known, func(h *hold, now time.Time) (bool, error) {
		return h.confirm(now, contact, note)
	})
	if changed {
		s.endLease(ctx, current)
	} else {
		refund()
	}
	return current, err
}

// cancel releases a hold or a booking. Repeating it returns the first answer.
func (s *Server) cancel(ctx context.Context, session, id string) (*hold, error) {
	known, err := s.find(ctx, session, id)
	if err != nil {
		return nil, err
	}
	current, changed, err := s.store.change(ctx, known, (*hold).cancel)
	if changed && current.confirmedAt == nil {
		s.endLease(ctx, current)
	}
	return current, err
}

// find returns one of a session's holds. It asks the session service only to
// tell an unknown hold from an unknown session.
func (s *Server) find(ctx context.Context, session, id string) (*hold, error) {
	h, err := s.store.get(ctx, session, id)
	if errors.Is(err, refusal.UnknownHold) {
		if _, _, err := s.session(ctx, session); errors.Is(err, refusal.UnknownSession) {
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
	if errors.Is(err, refusal.UnknownSession) {
		state, err = s.restore(ctx, session, holds)
	}
	return state, holds, err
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
	return nil, refusal.UnknownSession
}
