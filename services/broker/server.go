// Package broker runs bidding rounds. It keeps no state of its own, so any
// replica can run any round.
package broker

import (
	"context"
	"time"

	"google.golang.org/grpc"

	"github.com/intenthub/intenthub/internal/market"
	"github.com/intenthub/intenthub/internal/refusal"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
)

// window is the longest that a round takes.
const window = 3 * time.Second

// Config is what a broker works with.
type Config struct {
	Market   *market.Replica
	Sessions sessionv1.SessionServiceClient
	Ledger   ledgerv1.LedgerServiceClient

	// MaxRounds is how many rounds may run at once. Further ones are refused.
	MaxRounds int
}

// Server is the broker service.
type Server struct {
	brokerv1.UnimplementedBrokerServiceServer

	config  Config
	running chan struct{}
}

// NewServer returns the service.
func NewServer(config Config) *Server {
	return &Server{config: config, running: make(chan struct{}, config.MaxRounds)}
}

// RunRound implements the RPC.
func (s *Server) RunRound(ctx context.Context, req *brokerv1.RunRoundRequest) (*brokerv1.RunRoundResponse, error) {
	return s.run(ctx, req.GetSession(), nil)
}

// StreamRound implements the RPC.
func (s *Server) StreamRound(req *brokerv1.StreamRoundRequest, stream grpc.ServerStreamingServer[brokerv1.StreamRoundResponse]) error {
	result, err := s.run(stream.Context(), req.GetSession(), stream.Send)
	if err != nil {
		return err
	}
	return stream.Send(&brokerv1.StreamRoundResponse{Type: &brokerv1.StreamRoundResponse_End{End: result}})
}

// run is one round, from the session's intent to its stored bids.
func (s *Server) run(ctx context.Context, session string, report reporter) (*brokerv1.RunRoundResponse, error) {
	select {
	case s.running <- struct{}{}:
		defer func() { <-s.running }()
	default:
		return nil, refusal.Unavailable.Withf("Too many rounds are running. Try again shortly.")
	}
	ctx, cancel := context.WithTimeout(ctx, window)
	defer cancel()

	now := time.Now()
	begun, err := s.config.Sessions.BeginRound(ctx, &sessionv1.BeginRoundRequest{Session: session})
	if err != nil {
		return nil, err
	}
	r, err := newRound(session, begun, s.config.Market.Current(), now)
	if err != nil {
		return nil, err
	}
	if err := report.start(r); err != nil {
		return nil, err
	}
	if err := r.collect(ctx, s.config.Ledger); err != nil {
		return nil, err
	}
	result := r.result()
	_, err = s.config.Sessions.CommitRound(ctx, &sessionv1.CommitRoundRequest{
		Session: session,
		Round:   &sessionv1.Round{Id: r.id, MadeAt: now.Unix(), Bids: result.GetBids()},
	})
	if err != nil {
		return nil, err
	}
	result.ElapsedMs = int32(time.Since(now).Milliseconds()) //nolint:gosec // within the window
	return result, report.answers(result)
}
