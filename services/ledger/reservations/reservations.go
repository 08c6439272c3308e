// Package reservations is what a customer can do: hold, confirm, move and cancel.
// Each call joins the booking's rules to its session, its budgets, its place and any own agent.
package reservations

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
	"github.com/intenthub/intenthub/services/ledger/agentsync"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/keyedmutex"
	"github.com/intenthub/intenthub/services/ledger/placing"
	"github.com/intenthub/intenthub/services/ledger/proof"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// sessionLife is how long a session without a booking lasts.
const sessionLife = 24 * time.Hour

// Service carries out a customer's calls.
type Service struct {
	Store     *store.Store
	Placer    *placing.Placer
	Agents    *agentsync.Syncer
	Sessions  sessionv1.SessionServiceClient
	Quotas    budget.Quotas
	Prover    *proof.Prover
	Strangers StrangerBudget
	// Locks are by session. The database keeps concurrent calls correct; these keep a double click from reserving a budget twice.
	Locks *keyedmutex.Mutex
	// ProvesPhones is set where the hub sends codes.
	ProvesPhones bool
	// HoldTTL is how long a hold waits to be confirmed.
	HoldTTL time.Duration
}

// Customer is the customer of a booking, under its business's present notice.
func (s *Service) Customer(b *booking.Booking) booking.Actor {
	return booking.Customer(s.Placer.Market.Current().Business(b.Business()))
}

// Cancel releases a session's hold or booking. Repeating it returns the first answer.
func (s *Service) Cancel(ctx context.Context, session, id string, by func(*booking.Booking) booking.Actor) (*booking.Booking, error) {
	unlock, err := s.Locks.Lock(ctx, session)
	if err != nil {
		return nil, err
	}
	defer unlock()
	b, err := s.find(ctx, session, id)
	if err != nil {
		return nil, err
	}
	b, _, err = s.cancel(ctx, b, by(b))
	return b, err
}

// CancelAs is Cancel for a booking that is at hand. It also reports whether this call was the one that cancelled it.
func (s *Service) CancelAs(ctx context.Context, known *booking.Booking, by booking.Actor) (b *booking.Booking, changed bool, err error) {
	unlock, err := s.Locks.Lock(ctx, known.Session)
	if err != nil {
		return nil, false, err
	}
	defer unlock()
	return s.cancel(ctx, known, by)
}

func (s *Service) cancel(ctx context.Context, known *booking.Booking, by booking.Actor) (b *booking.Booking, changed bool, err error) {
	b, changed, err = s.Store.Change(ctx, known, func(b *booking.Booking, now time.Time) (bool, error) { return b.Cancel(now, by) })
	if err != nil {
		return nil, false, err
	}
	changed = changed || b.IsLive() // an earlier cancel has not taken effect yet
	b, err = s.Agents.Settle(ctx, b)
	switch {
	case err != nil || b.Status == booking.Released:
		return b, changed, err
	case b.IsLive(): // the agent has refused
		return nil, false, apierror.NotSupported
	default:
		return nil, false, b.WhyDead()
	}
}

// find returns one of a session's bookings. It asks the session service only to
// tell an unknown hold from an unknown session.
func (s *Service) find(ctx context.Context, session, id string) (*booking.Booking, error) {
	b, err := s.Store.ByID(ctx, id)
	if err != nil {
		return nil, err
	}
	if b != nil && b.Session == session && b.IsSeen() {
		return b, nil
	}
	if _, _, err := s.Session(ctx, session); errors.Is(err, apierror.UnknownSession) {
		return nil, err
	}
	return nil, apierror.UnknownHold
}

// Session returns a session's state and its bookings.
func (s *Service) Session(ctx context.Context, session string) (*sessionv1.GetResponse, []*booking.Booking, error) {
	bookings, err := s.Store.OfSession(ctx, session)
	if err != nil {
		return nil, nil, err
	}
	state, err := s.Sessions.Get(ctx, &sessionv1.GetRequest{Session: session, WithBids: true})
	if errors.Is(err, apierror.UnknownSession) {
		state, err = s.restore(ctx, session, bookings)
	}
	return state, slices.DeleteFunc(bookings, func(b *booking.Booking) bool { return !b.IsSeen() }), err
}

// restore puts a session back that the session service has lost or dropped, as
// it was at its last hold. It fails with UnknownSession unless one of the holds
// was booked or is less than a day old.
func (s *Service) restore(ctx context.Context, session string, bookings []*booking.Booking) (*sessionv1.GetResponse, error) {
	for _, b := range bookings {
		if b.ConfirmedAt != nil || time.Since(time.UnixMilli(b.CreatedAt)) < sessionLife {
			conversation := bookings[len(bookings)-1].Conversation
			_, err := s.Sessions.Save(ctx, &sessionv1.SaveRequest{Session: session, Conversation: conversation})
			return &sessionv1.GetResponse{Conversation: conversation}, err
		}
	}
	return nil, apierror.UnknownSession
}

// offer finds a bid of the session's current round.
func (s *Service) offer(ctx context.Context, session, bid string, bookings []*booking.Booking) (*sessionv1.GetBidResponse, error) {
	request := &sessionv1.GetBidRequest{Session: session, Bid: bid}
	offer, err := s.Sessions.GetBid(ctx, request)
	if !errors.Is(err, apierror.UnknownSession) {
		return offer, err
	}
	if _, err := s.restore(ctx, session, bookings); err != nil {
		return nil, err
	}
	return s.Sessions.GetBid(ctx, request)
}
