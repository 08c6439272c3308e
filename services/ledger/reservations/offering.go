package reservations

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// Offering is a hosted business's bid that is to be held for someone who waits.
type Offering struct {
	Offer        booking.Offer
	Session      string
	Conversation *marketv1.Conversation
	Bid          *marketv1.Bid
	TTL          time.Duration
}

// MakeOffer holds a time in a waiter's session. It spends no budget, since the waiter has not asked for this hold.
// Repeating it changes nothing.
func (s *Service) MakeOffer(ctx context.Context, offering Offering) error {
	offer := &offering.Offer
	if earlier, err := s.Store.Offer(ctx, offer.Wait, offer.Number); earlier != nil || err != nil {
		return err
	}
	blocked, err := s.Store.IsBlocked(ctx, offering.Bid.GetBusiness(), offer.Contact.GetPhone())
	if err != nil {
		return err
	}
	if blocked {
		return errBlocked
	}
	wanted := newHold(ctx, offering.Session, &sessionv1.GetBidResponse{Bid: offering.Bid, Conversation: offering.Conversation})
	wanted.Client, wanted.Offer = "", offer
	// Notice counts from the hold's end, so that a time which is let pass can still be sold.
	plan, err := s.planHold(ctx, wanted, time.Now().Add(offering.TTL).Unix())
	if err != nil {
		return err
	}
	if plan == nil {
		return apierror.NotSupported.Withf("This business keeps its own diary.")
	}
	return s.Store.AddOffer(ctx, store.Addition{Booking: wanted, TTL: offering.TTL, Plan: plan})
}

// CloseOffer releases an offer's own hold if that is still unconfirmed, and closes the offer.
func (s *Service) CloseOffer(ctx context.Context, wait string, number int32) error {
	offer, err := s.Store.Offer(ctx, wait, number)
	if offer == nil {
		return err
	}
	hold, err := s.Store.ByID(ctx, offer.Hold)
	if err != nil {
		return err
	}
	if hold != nil && hold.Status == booking.Held {
		if _, _, err := s.Store.Change(ctx, hold, (*booking.Booking).Retract); err != nil {
			return err
		}
	}
	return s.Store.CloseOffer(ctx, offer)
}

// Waiter is the contact of whoever an unconfirmed hold was offered to. It is nil for any other booking.
func (s *Service) Waiter(ctx context.Context, b *booking.Booking) (*marketv1.Contact, error) {
	if b.Status != booking.Held {
		return nil, nil
	}
	offer, err := s.Store.OfferOf(ctx, b.ID)
	if offer == nil {
		return nil, err
	}
	return offer.Contact, nil
}

// withWaitersProof adds to some evidence that the hold was offered to this phone, which its wait has proven.
func (s *Service) withWaitersProof(ctx context.Context, b *booking.Booking, phone string, evidence Evidence) (Evidence, error) {
	if signed, ok := s.Prover.Verify(evidence.Token); ok && signed == phone || !s.Prover.CanText(phone) {
		return evidence, nil
	}
	offer, err := s.Store.OfferOf(ctx, b.ID)
	if offer != nil && offer.ByPhone && offer.Contact.GetPhone() == phone {
		evidence.Token = s.Prover.Sign(phone, time.Minute)
	}
	return evidence, err
}
