package agenda

import (
	"context"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/rpc"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

// What a change costs of the business's `panel-messages`, by whom it tells. Mail to the business's
// own address is cheap, since every entry causes one. It is not free, since the owner chooses that address.
const (
	tellingCustomerCost = 1
	tellingBusinessCost = 0.1
)

// spendMessages charges a business for the mails and texts that entering or moving a booking sends.
// A cancel is never charged: it happens once to a booking, and an owner must always be able to clear the diary.
func (s *Server) spendMessages(ctx context.Context, business *market.Business, b *booking.Booking) (refund func(), err error) {
	return s.spendOnMessages(ctx, business, s.messagesCost(business, b))
}

// Resend sends a channel's stuck messages to the business again. Asking costs one message, or a tenth for each if that is more.
func (s *Server) Resend(ctx context.Context, business *market.Business, channel string) (retried int64, err error) {
	stuck, err := s.Notifier.Stuck(ctx, business, channel)
	if len(stuck) == 0 {
		return 0, err
	}
	refund, err := s.spendOnMessages(ctx, business, max(1, tellingBusinessCost*float64(len(stuck))))
	if err != nil {
		return 0, err
	}
	retried, err = s.Notifier.Retry(ctx, business, channel)
	if retried == 0 {
		refund()
	}
	return retried, err
}

func (s *Server) spendOnMessages(ctx context.Context, business *market.Business, cost float64) (refund func(), err error) {
	if cost == 0 || rpc.Client(ctx) == "" {
		return func() {}, nil
	}
	quotas := s.Reservations.Quotas
	bucket := &budget.Bucket{Budget: budget.PanelMessages, Payer: budget.Payer("business", business.ID), Scale: 1}
	if _, wait := quotas.SpendAmount(ctx, cost, bucket); wait > 0 {
		return nil, apierror.RateLimited.By(budget.PanelMessages).
			Withf("The %q budget is spent, so nothing was changed. Try again in %.0f s.", budget.PanelMessages, wait.Seconds()).After(wait)
	}
	return func() { quotas.RefundAmount(ctx, cost, bucket) }, nil
}

func (s *Server) messagesCost(business *market.Business, b *booking.Booking) float64 {
	switch {
	case b.Source == booking.Block:
		return 0
	case b.Trust == booking.Proven, s.SendsMail && b.Contact.GetEmail() != "":
		return tellingCustomerCost
	case s.SendsMail && business.Email != "":
		return tellingBusinessCost
	default:
		return 0
	}
}
