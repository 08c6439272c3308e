// Package waiters proves the contact of someone who wants to wait for a time.
package waiters

import (
	"context"

	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/notify"
)

// Server is the WaiterService.
type Server struct {
	ledgerv1.UnimplementedWaiterServiceServer

	Notifier *notify.Notifier
}

// GetChannels implements the RPC. Every message to a waiter has a link, so there is no channel without an origin.
func (s *Server) GetChannels(context.Context, *ledgerv1.GetChannelsRequest) (*ledgerv1.GetChannelsResponse, error) {
	hasLinks := s.Notifier.Origin != ""
	return &ledgerv1.GetChannelsResponse{Texts: hasLinks && s.Notifier.SMS != nil, Mails: hasLinks && s.Notifier.Mail != nil}, nil
}
