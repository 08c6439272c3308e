// Package ledger keeps holds and bookings. It is the only truth about a slot.
// This package has the gRPC handlers, and wires up the parts below it.
package ledger

import (
	"context"
	"strings"
	"time"

	"github.com/intenthub/intenthub/internal/domain/contact"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/mail"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	"github.com/intenthub/intenthub/internal/platform/safehttp"
	"github.com/intenthub/intenthub/internal/platform/sms"
	"github.com/intenthub/intenthub/internal/replica"
	"github.com/intenthub/intenthub/internal/tally"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	limiterv1 "github.com/intenthub/intenthub/proto/intenthub/limiter/v1"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
	"github.com/intenthub/intenthub/services/ledger/agentsync"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/calendarsync"
	"github.com/intenthub/intenthub/services/ledger/customers"
	"github.com/intenthub/intenthub/services/ledger/feed"
	"github.com/intenthub/intenthub/services/ledger/keyedmutex"
	"github.com/intenthub/intenthub/services/ledger/mine"
	"github.com/intenthub/intenthub/services/ledger/notify"
	"github.com/intenthub/intenthub/services/ledger/placing"
	"github.com/intenthub/intenthub/services/ledger/proof"
	"github.com/intenthub/intenthub/services/ledger/ratings"
	"github.com/intenthub/intenthub/services/ledger/reservations"
	"github.com/intenthub/intenthub/services/ledger/results"
	"github.com/intenthub/intenthub/services/ledger/store"
	"github.com/intenthub/intenthub/services/ledger/strangers"
	"github.com/intenthub/intenthub/services/ledger/unseen"
)

// Config is what a ledger works with.
type Config struct {
	DB       *database.DB
	Market   *replica.Replica
	Sessions sessionv1.SessionServiceClient
	Limiter  limiterv1.LimiterServiceClient
	Owners   directoryv1.OwnerServiceClient
	Outbound *safehttp.Client
	// Mail may be nil. Mail then waits in the outbox.
	Mail *mail.Sender
	// SMS may be nil. Nobody is then texted.
	SMS *sms.Sender

	// HoldTTL is how long a hold waits to be confirmed.
	HoldTTL time.Duration
	// CalendarPoll is how often outside calendars are read.
	CalendarPoll time.Duration
	// Origin is the base of the private links. Without it there are none.
	Origin string
	// Secret signs codes and proofs. It is the same on every replica.
	Secret string
}

// Server is the ledger service.
type Server struct {
	ledgerv1.UnimplementedLedgerServiceServer

	db           *database.DB
	feed         *feed.Feed
	store        *store.Store
	placer       *placing.Placer
	reservations *reservations.Service
	notifier     *notify.Notifier
	mine         *mine.Server
	ratings      *ratings.Server
	strangers    *strangers.Budget
	tally        *tally.Reporter
}

// New migrates the ledger's tables and returns the service.
func New(ctx context.Context, config Config) (*Server, error) {
	changes, err := feed.Open(ctx, config.DB)
	if err != nil {
		return nil, err
	}
	calendars, err := calendarsync.New(ctx, config.DB, changes, config.Market, config.Outbound, config.CalendarPoll)
	if err != nil {
		return nil, err
	}
	quotas := budget.Quotas{Limiter: config.Limiter}
	notifier := &notify.Notifier{
		Market: config.Market, Client: config.Outbound, Mail: config.Mail, Origin: config.Origin,
		SMS: config.SMS, TextOutcomes: notify.NewTextCounter(),
	}
	if err := strangers.Migrate(ctx, config.DB); err != nil {
		return nil, err
	}
	strangerBudget := &strangers.Budget{DB: config.DB, Market: config.Market, Quotas: quotas, Mail: config.Mail, Origin: config.Origin}
	reporter := &tally.Reporter{Directory: config.Owners}
	bookings, err := store.Open(ctx, config.DB, changes, newObserver(notifier, quotas, strangerBudget, reporter))
	if err != nil {
		return nil, err
	}
	if err := customers.Migrate(ctx, config.DB); err != nil {
		return nil, err
	}
	if err := unseen.Migrate(ctx, config.DB); err != nil {
		return nil, err
	}
	if err := results.Migrate(ctx, config.DB); err != nil {
		return nil, err
	}
	prover, err := proof.New(ctx, config.DB, config.Secret, notifier, quotas)
	if err != nil {
		return nil, err
	}
	lists, err := mine.New(ctx, mine.Config{DB: config.DB, Prover: prover, Notifier: notifier, SendsTexts: config.SMS != nil})
	if err != nil {
		return nil, err
	}
	reviews, err := ratings.New(ctx, ratings.Config{
		DB: config.DB, Store: bookings, Market: config.Market, Directory: config.Owners, Phones: prover, Mail: config.Mail, Secret: config.Secret, Quotas: quotas,
	})
	if err != nil {
		return nil, err
	}
	sessionLocks := &keyedmutex.Mutex{}
	agents := &agentsync.Syncer{Store: bookings, Market: config.Market, Client: config.Outbound, Sessions: sessionLocks}
	channels := notifier.Channels()
	channels[agentsync.Channel] = agents.OutboxChannel()
	channels[mine.Channel] = lists.OutboxChannel()
	channels[ratings.Channel] = reviews.OutboxChannel()
	channels[strangers.Channel] = strangerBudget.OutboxChannel()
	notifier.Store, notifier.Outbox = bookings, outbox.New(config.DB, "ledger", channels)
	notifier.Outbox.BusinessesOf = notifier.BusinessesOf
	strangerBudget.Outbox = notifier.Outbox
	reviews.Outbox = notifier.Outbox
	placer := &placing.Placer{Store: bookings, Market: config.Market, Calendars: calendars}
	return &Server{db: config.DB, feed: changes, store: bookings, placer: placer, notifier: notifier, mine: lists, ratings: reviews, strangers: strangerBudget, tally: reporter, reservations: &reservations.Service{
		Store: bookings, Placer: placer, Agents: agents, Sessions: config.Sessions, Quotas: quotas, Prover: prover, Locks: sessionLocks, HoldTTL: config.HoldTTL,
		Strangers: strangerBudget, ProvesPhones: config.SMS != nil,
	}}, nil
}

// Calendars reads the outside calendars. Its owner must run it.
func (s *Server) Calendars() *calendarsync.Calendars { return s.placer.Calendars }

// Prover sends and checks codes. Its owner must run it.
func (s *Server) Prover() *proof.Prover { return s.reservations.Prover }

// Outbox holds the ledger's messages. Its owner must run it.
func (s *Server) Outbox() *outbox.Box { return s.notifier.Outbox }

// Mine returns the customers' lists of their own bookings. It keeps personal data too.
func (s *Server) Mine() *mine.Server { return s.mine }

func (s *Server) link(b *booking.Booking) string { return b.Link(s.notifier.Origin) }

// Hold implements the RPC.
func (s *Server) Hold(ctx context.Context, req *ledgerv1.HoldRequest) (*ledgerv1.HoldResponse, error) {
	b, err := s.reservations.Hold(ctx, req.GetSession(), req.GetBid(), req.GetReplaces())
	if err != nil {
		return nil, err
	}
	return &ledgerv1.HoldResponse{Hold: customerHold(b), Session: b.Session, Bid: b.Bid, Link: s.link(b)}, nil
}

// Confirm implements the RPC.
func (s *Server) Confirm(ctx context.Context, req *ledgerv1.ConfirmRequest) (*ledgerv1.ConfirmResponse, error) {
	customer, err := contact.Clean(req.GetContact())
	if err != nil {
		return nil, apierror.FromFault(err)
	}
	details := booking.Details{Contact: customer, Note: req.GetNote(), Address: strings.Join(strings.Fields(req.GetAddress()), " ")}
	evidence := reservations.Evidence{Code: req.GetCode(), Token: req.GetProof()}
	b, err := s.reservations.Confirm(ctx, req.GetSession(), req.GetHold(), details, evidence)
	if err != nil {
		return nil, err
	}
	hold := customerHold(b)
	if req.GetRemember() {
		hold.Proof = s.reservations.Remember(ctx, b, evidence)
	}
	return &ledgerv1.ConfirmResponse{Hold: hold, Session: b.Session, Bid: b.Bid, Link: s.link(b)}, nil
}

// Cancel implements the RPC.
func (s *Server) Cancel(ctx context.Context, req *ledgerv1.CancelRequest) (*ledgerv1.CancelResponse, error) {
	by := s.reservations.Customer
	if req.GetOnlyUnconfirmed() {
		by = func(b *booking.Booking) booking.Actor { return s.reservations.Customer(b).OnlyUnconfirmed() }
	}
	b, err := s.reservations.Cancel(ctx, req.GetSession(), req.GetHold(), by)
	if err != nil {
		return nil, err
	}
	return &ledgerv1.CancelResponse{Hold: customerHold(b), Session: b.Session, Bid: b.Bid, Link: s.link(b)}, nil
}

// Reschedule implements the RPC.
func (s *Server) Reschedule(ctx context.Context, req *ledgerv1.RescheduleRequest) (*ledgerv1.RescheduleResponse, error) {
	b, err := s.reservations.Reschedule(ctx, req.GetSession(), req.GetHold(), req.GetBid())
	if err != nil {
		return nil, err
	}
	return &ledgerv1.RescheduleResponse{Hold: customerHold(b), Session: b.Session, Bid: b.Bid, Link: s.link(b)}, nil
}

// GetMovable implements the RPC.
func (s *Server) GetMovable(ctx context.Context, req *ledgerv1.GetMovableRequest) (*ledgerv1.GetMovableResponse, error) {
	b, err := s.reservations.Movable(ctx, req.GetSession(), req.GetHold())
	if err != nil {
		return nil, err
	}
	return &ledgerv1.GetMovableResponse{Bid: b.Bid}, nil
}

// GetSession implements the RPC.
func (s *Server) GetSession(ctx context.Context, req *ledgerv1.GetSessionRequest) (*ledgerv1.GetSessionResponse, error) {
	state, bookings, err := s.reservations.Session(ctx, req.GetSession())
	if err != nil {
		return nil, err
	}
	conversation := state.GetConversation()
	response := &ledgerv1.GetSessionResponse{
		Session:  req.GetSession(),
		Language: conversation.GetLanguage(),
		Complete: len(conversation.GetMissing()) == 0 && conversation.GetQuestion() == "",
		Missing:  conversation.GetMissing(),
		Question: conversation.GetQuestion(),
		Intent:   conversation.GetIntent(),
		Bids:     state.GetBids(),
	}
	for _, b := range bookings {
		listed := customerHold(b)
		listed.Link, listed.Offer = s.link(b), b.Bid
		response.Holds = append(response.Holds, listed)
	}
	return response, nil
}
