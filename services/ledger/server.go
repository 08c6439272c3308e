// Package ledger keeps holds and bookings. It is the only truth about a slot.
package ledger

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/domain/contact"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/mail"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	"github.com/intenthub/intenthub/internal/platform/safehttp"
	"github.com/intenthub/intenthub/internal/platform/telemetry"
	"github.com/intenthub/intenthub/internal/replica"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	limiterv1 "github.com/intenthub/intenthub/proto/intenthub/limiter/v1"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
	"github.com/intenthub/intenthub/services/ledger/calendarsync"
)

// Config is what a ledger works with.
type Config struct {
	DB       *database.DB
	Market   *replica.Replica
	Sessions sessionv1.SessionServiceClient
	Limiter  limiterv1.LimiterServiceClient
	Outbound *safehttp.Client
	// Mail may be nil. Mail then waits in the outbox.
	Mail *mail.Sender

	// HoldTTL is how long a hold waits to be confirmed.
	HoldTTL time.Duration
	// CalendarPoll is how often outside calendars are read.
	CalendarPoll time.Duration
	// KeepContacts is how long after a visit its contact details are erased.
	KeepContacts time.Duration
	// Origin is the base of the private links. Without it there are none.
	Origin string
}

// Server is the ledger service.
type Server struct {
	ledgerv1.UnimplementedLedgerServiceServer

	config Config
	store  store
	// turns are by session. The database keeps concurrent calls correct; these keep a double
	// click from reserving a budget twice, and an agent from hearing of one hold twice at once.
	turns   *turns
	quotas  budget.Quotas
	outbox  *outbox.Box
	sweptAt time.Time // by this process, which at its start looks at every hold
	changes *telemetry.Counter
	outside *calendarsync.Calendars
}

// New migrates the ledger's tables and returns the service.
func New(ctx context.Context, config Config) (*Server, error) {
	s := &Server{config: config, quotas: budget.Quotas{Limiter: config.Limiter}, turns: newTurns()}
	s.outbox = outbox.New(config.DB, "ledger", s.channels())
	s.store = store{db: config.DB, writers: newTurns(), diaries: &diaries{shared: config.DB.IsShared()}, record: s.record, committed: s.committed}
	s.changes = telemetry.NewCounter("holds", "Changes to holds, by what they became.", "status", string(held), string(confirmed), string(released))
	calendars, err := calendarsync.New(ctx, config.DB, config.Market, config.Outbound, config.CalendarPoll)
	if s.outside = calendars; err != nil {
		return nil, err
	}
	return s, config.DB.Migrate(ctx, "ledger", migrations)
}

// Calendars reads the outside calendars. Its owner must run it.
func (s *Server) Calendars() *calendarsync.Calendars { return s.outside }

// Outbox holds the ledger's messages. Its owner must run it.
func (s *Server) Outbox() *outbox.Box { return s.outbox }

// Hold implements the RPC.
func (s *Server) Hold(ctx context.Context, req *ledgerv1.HoldRequest) (*ledgerv1.HoldResponse, error) {
	h, err := s.hold(ctx, req.GetSession(), req.GetBid())
	if err != nil {
		return nil, err
	}
	return &ledgerv1.HoldResponse{Hold: h.proto(), Session: h.session, Bid: h.bid, Link: s.link(h)}, nil
}

// Confirm implements the RPC.
func (s *Server) Confirm(ctx context.Context, req *ledgerv1.ConfirmRequest) (*ledgerv1.ConfirmResponse, error) {
	customer, err := contact.Clean(req.GetContact())
	if err != nil {
		return nil, apierror.FromFault(err)
	}
	h, err := s.confirm(ctx, req.GetSession(), req.GetHold(), customer, req.GetNote())
	if err != nil {
		return nil, err
	}
	return &ledgerv1.ConfirmResponse{Hold: h.proto(), Session: h.session, Bid: h.bid, Link: s.link(h)}, nil
}

// Cancel implements the RPC.
func (s *Server) Cancel(ctx context.Context, req *ledgerv1.CancelRequest) (*ledgerv1.CancelResponse, error) {
	h, err := s.cancel(ctx, req.GetSession(), req.GetHold(), byCustomer)
	if err != nil {
		return nil, err
	}
	return &ledgerv1.CancelResponse{Hold: h.proto(), Session: h.session, Bid: h.bid, Link: s.link(h)}, nil
}

// Reschedule implements the RPC.
func (s *Server) Reschedule(ctx context.Context, req *ledgerv1.RescheduleRequest) (*ledgerv1.RescheduleResponse, error) {
	h, err := s.reschedule(ctx, req.GetSession(), req.GetHold(), req.GetBid())
	if err != nil {
		return nil, err
	}
	return &ledgerv1.RescheduleResponse{Hold: h.proto(), Session: h.session, Bid: h.bid, Link: s.link(h)}, nil
}

// GetMovable implements the RPC.
func (s *Server) GetMovable(ctx context.Context, req *ledgerv1.GetMovableRequest) (*ledgerv1.GetMovableResponse, error) {
	h, err := s.movable(ctx, req.GetSession(), req.GetHold())
	if err != nil {
		return nil, err
	}
	return &ledgerv1.GetMovableResponse{Bid: h.bid}, nil
}

// GetSession implements the RPC.
func (s *Server) GetSession(ctx context.Context, req *ledgerv1.GetSessionRequest) (*ledgerv1.GetSessionResponse, error) {
	state, holds, err := s.session(ctx, req.GetSession())
	if err != nil {
		return nil, err
	}
	conversation := state.GetConversation()
	response := &ledgerv1.GetSessionResponse{
		Session:  req.GetSession(),
		Language: conversation.GetLanguage(),
		Complete: len(conversation.GetMissing()) == 0,
		Missing:  conversation.GetMissing(),
		Question: conversation.GetQuestion(),
		Intent:   conversation.GetIntent(),
		Bids:     state.GetBids(),
	}
	for _, h := range holds {
		listed := h.proto()
		listed.Link, listed.Offer = s.link(h), h.bid
		response.Holds = append(response.Holds, listed)
	}
	return response, nil
}

// ListBusy implements the RPC.
func (s *Server) ListBusy(ctx context.Context, req *ledgerv1.ListBusyRequest) (*ledgerv1.ListBusyResponse, error) {
	busy, err := s.busy(ctx, req)
	return &ledgerv1.ListBusyResponse{Busy: busy}, err
}
