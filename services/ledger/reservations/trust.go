package reservations

import (
	"context"
	"errors"
	"slices"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/rpc"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/proof"
)

// Evidence is what a customer gives to show that a phone is theirs. Any of it may be empty.
type Evidence struct {
	Code, Token string
}

// StrangerBudget limits how much of a business's time strangers may book.
type StrangerBudget interface {
	// Spend charges a stranger's booking, which has its network. The business is nil if it is not known.
	Spend(ctx context.Context, business *market.Business, b *booking.Booking) (refund func(), err error)
}

// trustOf works out who confirms a hold with a phone.
func (s *Service) trustOf(ctx context.Context, b *booking.Booking, phone string, evidence Evidence) (booking.Trust, error) {
	return s.TrustIn(ctx, b.Session, b.Conversation.GetLanguage(), phone, evidence)
}

// TrustIn works out who gives a phone in a session. For a mobile that is
// not yet proven it sends a code, and fails with CodeRequired.
func (s *Service) TrustIn(ctx context.Context, session, language, phone string, evidence Evidence) (booking.Trust, error) {
	if client := rpc.Client(ctx); client == "" || budget.IsTrusted(client) {
		return booking.Vouched, nil
	}
	if !s.Prover.CanText(phone) {
		return booking.Stranger, nil
	}
	isProven, err := s.isProven(ctx, session, phone, evidence.Token)
	switch {
	case err != nil:
		return "", err
	case isProven:
		return booking.Proven, nil
	case evidence.Code != "":
		return booking.Proven, s.Prover.CheckCode(ctx, session, phone, evidence.Code)
	}
	err = s.Prover.SendCode(ctx, session, phone, language)
	switch {
	case errors.Is(err, proof.ErrNotSent):
		return booking.Stranger, nil
	case err != nil:
		return "", err
	}
	return "", apierror.CodeRequired
}

// isProven reports whether a token, an earlier code or an earlier booking has proven a phone for a session.
func (s *Service) isProven(ctx context.Context, session, phone, token string) (bool, error) {
	if signed, ok := s.Prover.Verify(token); ok && signed == phone {
		return true, nil
	}
	if isProven, err := s.Prover.IsProven(ctx, session, phone); isProven || err != nil {
		return isProven, err
	}
	earlier, err := s.Store.OfSession(ctx, session)
	return slices.ContainsFunc(earlier, func(b *booking.Booking) bool { return b.Trust == booking.Proven && b.Contact.GetPhone() == phone }), err
}

// Remember gives the token that stands for a code on a customer's device, to one who has just given
// that booking's code. It is "" for anyone else: a link to a booking must not open its phone's others.
func (s *Service) Remember(ctx context.Context, b *booking.Booking, evidence Evidence) string {
	phone := b.Contact.GetPhone()
	if evidence.Code == "" || b.Trust != booking.Proven || !s.Prover.WasProvenBy(ctx, b.Session, phone, evidence.Code) {
		return ""
	}
	return s.Prover.Sign(phone, proof.DeviceLifetime)
}

// charge is what a first confirm has paid, with a way to give each part back.
type charge struct{ refundBookings, refundStrangers func() }

// spendOnBooking charges a first confirm: a proven phone in place of its address, and a stranger to the business's budget too.
func (s *Service) spendOnBooking(ctx context.Context, b *booking.Booking) (charge, error) {
	payer := ctx
	if b.Trust == booking.Proven {
		payer = budget.AsContact(ctx, b.Contact.GetPhone())
	}
	refundBookings, err := s.Quotas.SpendIfAble(payer, budget.Bookings)
	if err != nil || b.Trust != booking.Stranger {
		return charge{refundBookings, func() {}}, err
	}
	refundStrangers, err := s.Strangers.Spend(ctx, s.Placer.Market.Current().Business(b.Business()), b)
	if err != nil {
		refundBookings()
		return charge{}, err
	}
	return charge{refundBookings, refundStrangers}, nil
}
