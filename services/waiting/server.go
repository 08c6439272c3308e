// Package waiting keeps intents standing until a fitting time comes free.
// This package takes, shows and ends waits. Its package offers finds them their times.
package waiting

import (
	"context"

	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/replica"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
	waitingv1 "github.com/intenthub/intenthub/proto/intenthub/waiting/v1"
	"github.com/intenthub/intenthub/services/waiting/store"
)

// Config is what the service works with.
type Config struct {
	Store    *store.Store
	Market   *replica.Replica
	Sessions sessionv1.SessionServiceClient
	Waiters  ledgerv1.WaiterServiceClient
	Quotas   budget.Quotas
	// Origin is the base of the private links. Without it there are only paths.
	Origin string
}

// Server is the waiting service.
type Server struct {
	waitingv1.UnimplementedWaitingServiceServer
	Config
}

// NewServer returns the service.
func NewServer(config Config) *Server { return &Server{Config: config} }

// GetWaitWays implements the RPC.
func (s *Server) GetWaitWays(ctx context.Context, _ *waitingv1.GetWaitWaysRequest) (*waitingv1.GetWaitWaysResponse, error) {
	channels, err := s.Waiters.GetChannels(ctx, &ledgerv1.GetChannelsRequest{})
	if err != nil {
		return nil, err
	}
	return &waitingv1.GetWaitWaysResponse{ByPhone: channels.GetTexts(), ByEmail: channels.GetMails()}, nil
}
