package ledger

import (
	"context"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// delivery is the DeliveryService of a ledger.
type delivery struct {
	ledgerv1.UnimplementedDeliveryServiceServer

	ledger *Server
}

// Delivery returns the DeliveryService.
func (s *Server) Delivery() ledgerv1.DeliveryServiceServer { return &delivery{ledger: s} }

// ListTroubles implements the RPC.
func (d *delivery) ListTroubles(ctx context.Context, req *ledgerv1.ListTroublesRequest) (*ledgerv1.ListTroublesResponse, error) {
	notifier, business := d.ledger.notifier, d.ledger.placer.Business(ctx, req.GetBusiness())
	if business == nil {
		return nil, apierror.UnknownBusiness
	}
	messages, err := notifier.Troubles(ctx, business)
	if err != nil {
		return nil, err
	}
	calendars, err := d.ledger.Calendars().Troubles(ctx, business)
	if err != nil {
		return nil, err
	}
	return &ledgerv1.ListTroublesResponse{Troubles: append(messages, calendars...), SendsMail: notifier.Mail != nil, SendsTexts: notifier.SMS != nil}, nil
}

// RetryDelivery implements the RPC.
func (d *delivery) RetryDelivery(ctx context.Context, req *ledgerv1.RetryDeliveryRequest) (*ledgerv1.RetryDeliveryResponse, error) {
	business := d.ledger.placer.Business(ctx, req.GetBusiness())
	if business == nil {
		return nil, apierror.UnknownBusiness
	}
	retried, err := d.ledger.Agenda().Resend(ctx, business, req.GetChannel())
	return &ledgerv1.RetryDeliveryResponse{Retried: int32(retried)}, err //nolint:gosec // at most outbox.MaxStuck
}
