package reservations

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/placing"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// Movable returns one of a session's bookings, or the reason why its customer cannot move it.
func (s *Service) Movable(ctx context.Context, session, id string) (*booking.Booking, error) {
	b, err := s.find(ctx, session, id)
	if err != nil {
		return nil, err
	}
	return b, s.CheckMovable(ctx, b)
}

// CheckMovable is nil for a booking that its customer may move now.
func (s *Service) CheckMovable(ctx context.Context, b *booking.Booking) error {
	if business := s.Placer.Market.Current().Business(b.Business()); business != nil && business.Agent != nil {
		return booking.ErrAgentMove
	}
	if s.isSuspended(b) {
		return errSuspended
	}
	if err := b.CheckMovable(time.Now(), s.Customer(b)); err != nil {
		return err
	}
	return s.checkMoveNotBlocked(ctx, b)
}

// Reschedule moves a booking to a bid's time. A repeat costs and announces nothing.
func (s *Service) Reschedule(ctx context.Context, session, id, bidID string) (*booking.Booking, error) {
	unlock, err := s.Locks.Lock(ctx, session)
	if err != nil {
		return nil, err
	}
	defer unlock()
	known, err := s.Movable(ctx, session, id)
	if known != nil {
		ctx = AsCustomer(ctx, known) // so that a repeat or a refusal reports the same budget as a move
	}
	isRepeat := known != nil && known.Bid.GetId() == bidID
	if isRepeat && errors.Is(err, apierror.TooLate) { // the move itself has brought it within the notice
		return known, nil
	}
	if err != nil || isRepeat {
		return known, err
	}
	offer, err := s.offer(ctx, session, bidID, []*booking.Booking{known})
	if err != nil {
		return nil, err
	}
	bid := offer.GetBid()
	if bid.GetBusiness() != known.Business() || !slices.Equal(market.ServicesOf(bid), market.ServicesOf(known.Bid)) {
		return nil, apierror.InvalidField("bid", "must be for the booking's own business and services; run a round with `moving`")
	}
	span, err := market.SpanOf(bid.GetStart(), bid.GetEnd())
	if err != nil {
		return nil, err
	}
	return s.MoveTo(ctx, known, Move{Start: span.Start, OfferedAt: offer.GetMadeAt(), Bid: bidID})
}

// Move is a customer's choice of a new time.
type Move struct {
	// Start and OfferedAt are in seconds since the epoch. Notice counts from when the time was offered.
	Start, OfferedAt int64
	// Bid is the id under which it was offered, if it has one.
	Bid string
}

// MoveTo gives a customer's booking a new start, and spends one of their moves.
func (s *Service) MoveTo(ctx context.Context, known *booking.Booking, move Move) (*booking.Booking, error) {
	if known.Status == booking.Confirmed && move.Start == known.Span.Start {
		return known, nil
	}
	if err := s.CheckMovable(ctx, known); err != nil {
		return nil, err
	}
	plan, err := s.planMove(ctx, known, move)
	if err != nil {
		return nil, err
	}
	refund, err := s.Quotas.Spend(AsCustomer(ctx, known), budget.Moves, nil)
	if err != nil {
		return nil, err
	}
	by := s.Customer(known)
	moved, changed, err := s.Store.ChangeAndPlace(ctx, known, func(b *booking.Booking, now time.Time) (bool, error) {
		if move.Start == b.Span.Start && b.IsLive() { // another replica has just moved it
			return false, nil
		}
		return b.BeginMove(now, by, move.Bid)
	}, plan)
	if !changed {
		refund()
	}
	return moved, err
}

func (s *Service) planMove(ctx context.Context, known *booking.Booking, move Move) (*store.Plan, error) {
	business, err := s.Placer.Hosted(ctx, known.Business())
	if err != nil {
		return nil, err
	}
	if move.Start < time.Now().Unix() {
		return nil, errPassed
	}
	if err := placing.CheckBookable(business, move.Start, move.OfferedAt); err != nil {
		return nil, err
	}
	sale, err := business.SaleOf(known.Bid)
	if err != nil {
		return nil, err
	}
	return s.Placer.Plan(ctx, placing.Request{Business: business, Visit: sale.Visit(""), Start: move.Start, Rules: placing.ForCustomer()})
}
