// Package broker runs bidding rounds. It stores nothing, so any replica can run
// any round.
package broker

import (
	"context"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/intenthub/intenthub/internal/agent"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/pricelist"
	"github.com/intenthub/intenthub/internal/platform/safehttp"
	"github.com/intenthub/intenthub/internal/replica"
	"github.com/intenthub/intenthub/internal/tally"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
)

// The longest that a round takes, without the negotiator and with it.
const (
	window            = agent.Timeout + time.Second
	negotiationWindow = window + maxPasses*agent.Timeout
)

// Config is what a broker works with.
type Config struct {
	Market   *replica.Replica
	Reader   *pricelist.Reader
	Sessions sessionv1.SessionServiceClient
	Ledger   ledgerv1.LedgerServiceClient
	Owners   tally.Directory
	Outbound *safehttp.Client

	// Negotiator asks dearer bidders to meet the lowest price.
	Negotiator bool
	// MaxRounds is how many rounds may run at once. Further ones are refused.
	MaxRounds int
	// Workers is how many of them may compute at once, one at least.
	Workers int
}

// Server is the broker service.
type Server struct {
	brokerv1.UnimplementedBrokerServiceServer

	config    Config
	running   chan struct{}
	admission admission
	diaries   *diaryCache
	breaker   *circuitBreaker
	tally     *tally.Reporter
	meters    meters
}

// NewServer returns the service.
func NewServer(config Config) *Server {
	return &Server{
		config:    config,
		running:   make(chan struct{}, config.MaxRounds),
		admission: admission{workers: semaphore.NewWeighted(int64(max(config.Workers, 1)))},
		diaries:   newDiaryCache(config.Ledger),
		breaker:   newCircuitBreaker(),
		tally:     &tally.Reporter{Directory: config.Owners},
		meters:    newMeters(),
	}
}

// RunRound implements the RPC.
func (s *Server) RunRound(ctx context.Context, req *brokerv1.RunRoundRequest) (*brokerv1.RunRoundResponse, error) {
	return s.run(ctx, req.GetSession(), req.GetMoving(), nil)
}

// run is one round, from the session's intent to its stored bids.
func (s *Server) run(ctx context.Context, session, moving string, report reporter) (*brokerv1.RunRoundResponse, error) {
	select {
	case s.running <- struct{}{}:
		defer func() { <-s.running }()
	default:
		return nil, errBusy
	}
	limit := window
	if s.config.Negotiator {
		limit = negotiationWindow
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()

	r, err := s.begin(ctx, session, moving)
	if err != nil {
		return nil, err
	}
	defer r.leaveAdmission()
	r.report = report
	r.invite(r.candidates())
	if err := r.collect(ctx); err != nil {
		return nil, err
	}
	result := r.result()
	r.leaveAdmission()
	_, err = s.config.Sessions.CommitRound(ctx, &sessionv1.CommitRoundRequest{
		Session: session,
		Round:   &sessionv1.Round{Id: r.id, MadeAt: r.now.Unix(), Bids: result.GetBids(), Refs: r.refs},
	})
	if err == nil && moving == "" { // else the customer saw no offers, or has booked already
		r.noteVerdicts()
	}
	s.meters.record(ctx, result.GetOutcomes(), time.Since(r.now))
	result.ElapsedMs = int32(time.Since(r.now).Milliseconds()) //nolint:gosec // within the window
	return result, err
}

// begin replaces the session's round, unless it is for a booking that cannot be moved.
func (s *Server) begin(ctx context.Context, session, moving string) (*round, error) {
	r := &round{Server: s, session: session, moving: moving, market: s.config.Market.Current(), now: time.Now(), refs: map[string]string{}}
	if err := r.readMoved(ctx); err != nil {
		return nil, err
	}
	begun, err := s.config.Sessions.BeginRound(ctx, &sessionv1.BeginRoundRequest{Session: session})
	if err != nil {
		return nil, err
	}
	r.id, r.intent = begun.GetRound(), begun.GetIntent()
	if err := r.prepare(begun); err != nil {
		return nil, err
	}
	if r.moved != nil {
		r.keepToMoved()
	}
	if r.isHostedLikely() {
		if err := r.catchUp(ctx); err != nil {
			return nil, err
		}
	}
	if err := s.admission.enter(ctx); err != nil {
		return nil, err
	}
	r.isAdmitted = true
	return r, nil
}

// prepare works out the days, the work and the place that the round's intent asks for.
func (r *round) prepare(begun *sessionv1.BeginRoundResponse) (err error) {
	if r.criteria, err = newCriteria(r.intent); err != nil {
		return err
	}
	r.asked = newCalendar(r.criteria.dates, r.criteria.days, r.now)
	r.searches = market.NewVisitSearch(r.config.Reader, wantedItems(begun), r.criteria.needs)
	r.search = r.searches[0]
	r.area = r.market.Area(r.intent.GetTown(), r.intent.GetDistrict(), r.criteria.near, r.intent.GetRadiusKm())
	return nil
}

// catchUp brings the diaries up to date, once a round.
func (r *round) catchUp(ctx context.Context) (err error) {
	if r.moving == "" && r.changes == nil { // a booking cannot move onto the session's own hold
		r.changes, err = r.diaries.catchUp(ctx, r.session)
	}
	return err
}
