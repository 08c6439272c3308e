package reservations

import (
	"context"
	"errors"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

// A blocked number gets no new time at the business. What it has booked stands, and can be cancelled.
var (
	errBlocked     = apierror.NotSupported.Withf("This business takes no bookings for that phone number through the hub. Contact the business.")
	errBlockedMove = apierror.NotSupported.Withf("This business takes no moves for that phone number through the hub. The booking stands. Contact the business.")
)

// checkConfirmNotBlocked refuses a blocked phone, and gives its hold's time back to others.
func (s *Service) checkConfirmNotBlocked(ctx context.Context, hold *booking.Booking, phone string) error {
	blocked, err := s.Store.IsBlocked(ctx, hold.Business(), phone)
	if !blocked {
		return err
	}
	refused, _, err := s.Store.Change(ctx, hold, func(b *booking.Booking, now time.Time) (bool, error) { return b.Refuse(now) })
	if err != nil {
		return err
	}
	_, err = s.Agents.Settle(ctx, refused)
	if err != nil && !errors.Is(err, apierror.AgentUnavailable) { // a silent agent is asked again in the background
		return err
	}
	return errBlocked
}

func (s *Service) checkMoveNotBlocked(ctx context.Context, b *booking.Booking) error {
	blocked, err := s.Store.IsBlocked(ctx, b.Business(), b.Contact.GetPhone())
	if !blocked {
		return err
	}
	return errBlockedMove
}
