// Package waiting keeps intents standing until a fitting time comes free.
// This package takes, shows and ends waits. Its package offers finds them their times.
package waiting

import (
	"context"
	"strings"
	"time"

	"golang.org/x/sync/singleflight"
	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/telemetry"
	"github.com/intenthub/intenthub/internal/replica"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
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
	Broker   brokerv1.BrokerServiceClient
	Waiters  ledgerv1.WaiterServiceClient
	Offers   ledgerv1.OfferServiceClient
	Quotas   budget.Quotas
	// Origin is the base of the private links. Without it there are only paths.
	Origin string
}

// What customers do with waits, as the metric names it.
const (
	eventStarted = "started"
	eventProven  = "proven"
	eventEnded   = "ended"
)

// Server is the waiting service.
type Server struct {
	waitingv1.UnimplementedWaitingServiceServer
	Config

	events   *telemetry.Counter
	starting singleflight.Group // by request
}

// NewServer returns the service.
func NewServer(config Config) *Server {
	events := telemetry.NewCounter("wait_events", "Waits that were started, proven by a mailed link, or ended on request.",
		"event", eventStarted, eventProven, eventEnded)
	return &Server{Config: config, events: events}
}

// Run reports the number of open waits until ctx ends.
func (s *Server) Run(ctx context.Context) error {
	defer telemetry.Watch("waits", "Open waits, by status.", "status", s.Store.CountOpen)()
	<-ctx.Done()
	return nil
}

// Wait implements the RPC.
func (s *Server) Wait(ctx context.Context, req *waitingv1.WaitRequest) (*waitingv1.WaitResponse, error) {
	w, err := s.startOnce(ctx, req)
	if err != nil {
		return nil, err
	}
	response := &waitingv1.WaitResponse{Wait: describe(w), Session: w.Session}
	if s.Origin != "" {
		response.Link = s.Origin + w.Page()
	}
	return response, nil
}

// ListWaits implements the RPC.
func (s *Server) ListWaits(ctx context.Context, req *waitingv1.ListWaitsRequest) (*waitingv1.ListWaitsResponse, error) {
	waits, err := s.ofSession(ctx, req.GetSession())
	if err != nil {
		return nil, err
	}
	response := &waitingv1.ListWaitsResponse{}
	for _, w := range waits {
		response.Waits = append(response.Waits, describe(w))
	}
	return response, nil
}

// describe is a wait as the API shows it.
func describe(w *store.Wait) *waitingv1.Wait {
	intent := proto.CloneOf(w.Intent())
	intent.Near = nil
	status := waitingv1.WaitStatus_value["WAIT_STATUS_"+strings.ToUpper(string(w.StatusAt(time.Now())))]
	return &waitingv1.Wait{Id: w.ID, Status: waitingv1.WaitStatus(status), Intent: intent, Page: w.Page(), Channel: string(w.Channel)}
}

// GetWaitWays implements the RPC.
func (s *Server) GetWaitWays(ctx context.Context, _ *waitingv1.GetWaitWaysRequest) (*waitingv1.GetWaitWaysResponse, error) {
	if err := s.checkBroker(ctx); err != nil {
		return nil, err
	}
	channels, err := s.Waiters.GetChannels(ctx, &ledgerv1.GetChannelsRequest{})
	if err != nil {
		return nil, err
	}
	return &waitingv1.GetWaitWaysResponse{ByPhone: channels.GetTexts(), ByEmail: channels.GetMails()}, nil
}
