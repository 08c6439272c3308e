// Package limiter keeps each client's token buckets, and counts its live holds.
package limiter

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	limiterv1 "github.com/intenthub/intenthub/proto/intenthub/limiter/v1"
)

// outagePause is how long calls that can do without the store leave it alone
// after a failure, so that they do not each wait for it.
const outagePause = time.Second

// storeTimeout leaves such a call the time to count in this process instead.
const storeTimeout = budget.Timeout / 2

// Server is the limiter service.
type Server struct {
	limiterv1.UnimplementedLimiterServiceServer

	ordinary, trusted, network policies
	store                      Store
	standby                    Store        // counts while store is down
	failedAt                   atomic.Int64 // in nanoseconds since the epoch
}

// NewServer returns a limiter with a policy for each budget's name. A trusted key gets trust times each quota.
func NewServer(store Store, budgets map[string]budget.Policy, trust int32) *Server {
	s := &Server{ordinary: budgets, trusted: policies{}, store: store, standby: NewMemory()}
	s.network = policies{budget.Holds: budgets[budget.Holds].Times(networkFactor)}
	for name, policy := range budgets {
		s.trusted[name] = policy.Times(trust)
	}
	return s
}

// Spend implements the RPC. Every payer of the client must have the tokens.
func (s *Server) Spend(ctx context.Context, req *limiterv1.SpendRequest) (*limiterv1.SpendResponse, error) {
	decision, shares := &limiterv1.SpendResponse{}, sharesOf(req)
	for i, share := range shares {
		statuses, granted, err := s.spend(ctx, share.payer, share.request)
		decision.Standings = tighter(decision.GetStandings(), statuses)
		if granted {
			continue
		}
		for _, paid := range shares[:i] {
			_ = s.refund(ctx, paid.payer, paid.request.GetSpend(), paid.request.GetLease().GetId()) // if this fails, the bucket still refills over time
		}
		decision.RefusedBy, decision.RetryAfter = longestWait(decision.GetStandings())
		return decision, err
	}
	return decision, nil
}

// Refund implements the RPC.
func (s *Server) Refund(ctx context.Context, req *limiterv1.RefundRequest) (*limiterv1.RefundResponse, error) {
	var err error
	for _, payer := range budget.Payers(req.GetClient()) {
		err = errors.Join(err, s.refund(ctx, payer, req.GetBudgets(), req.GetLease()))
	}
	if holds := networkPart(req.GetClient(), req.GetNetwork(), req.GetBudgets()); holds != nil {
		err = errors.Join(err, s.refund(ctx, req.GetNetwork(), holds, ""))
	}
	return &limiterv1.RefundResponse{}, err
}

func (s *Server) spend(ctx context.Context, payer string, req *limiterv1.SpendRequest) (_ []*limiterv1.Standing, granted bool, _ error) {
	rules, now := s.policiesOf(payer), time.Now()
	order := Order{Lease: req.GetLease().GetId(), LeaseTTL: time.Duration(req.GetLease().GetTtlMs()) * time.Millisecond}
	if req.GetToll() != "" {
		rules.charge(&order, 1, req.GetToll())
		order.Charges[0].EvenIfRefused = true
	}
	rules.charge(&order, 1, req.GetSpend()...)
	rules.charge(&order, 0, req.GetReport()...)
	if slices.Contains(req.GetSpend(), budget.Hourly) { // each window has a client of its own
		payer += "@" + strconv.FormatInt(now.Truncate(rules[budget.Hourly].Window).Unix(), 36)
	}
	balance, err := s.take(ctx, payer, order, req.GetStrict())
	if err != nil {
		return nil, false, err
	}
	return rules.statuses(order, balance, now), balance.Granted, nil
}

func (s *Server) refund(ctx context.Context, payer string, budgets []string, lease string) error {
	order := Order{Lease: lease}
	s.policiesOf(payer).charge(&order, -1, budgets...)
	_, err := s.take(ctx, payer, order, false)
	return err
}

func (s *Server) policiesOf(payer string) policies {
	if budget.IsTrusted(payer) {
		return s.trusted
	}
	if strings.HasPrefix(payer, budget.IPv6Network) {
		return s.network
	}
	return s.ordinary
}

func (s *Server) take(ctx context.Context, client string, order Order, strict bool) (Balance, error) {
	for _, charge := range order.Charges {
		if charge.Limit == 0 {
			return Balance{}, errNoBudget(charge.Budget)
		}
	}
	if strict {
		return s.store.Take(ctx, client, order)
	}
	if time.Now().UnixNano()-s.failedAt.Load() > int64(outagePause) {
		brief, cancel := context.WithTimeout(ctx, storeTimeout)
		defer cancel()
		balance, err := s.store.Take(brief, client, order)
		if err == nil || ctx.Err() != nil {
			return balance, err
		}
		s.failedAt.Store(time.Now().UnixNano())
		slog.WarnContext(ctx, "counting budgets in this process alone", "error", err)
	}
	return s.standby.Take(ctx, client, order)
}

func errNoBudget(name string) error {
	return apierror.InvalidInput.Withf("there is no budget named %q", name)
}
