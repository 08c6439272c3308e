// Package limiter keeps each client's token buckets, and counts its live holds.
package limiter

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/intenthub/intenthub/internal/budget"
	"github.com/intenthub/intenthub/internal/refusal"
	limiterv1 "github.com/intenthub/intenthub/proto/intenthub/limiter/v1"
)

// outageRest is how long calls that can do without the store leave it alone
// after a failure, so that they do not each wait for it.
const outageRest = time.Second

// Server is the limiter service.
type Server struct {
	limiterv1.UnimplementedLimiterServiceServer

	policies map[string]budget.Policy
	store    Store
	standby  Store        // counts while store is down
	failedAt atomic.Int64 // in nanoseconds since the epoch
}

// NewServer returns a limiter with a policy for each budget's name.
func NewServer(store Store, policies map[string]budget.Policy) *Server {
	return &Server{policies: policies, store: store, standby: NewMemory()}
}

// Spend implements the RPC.
func (s *Server) Spend(ctx context.Context, req *limiterv1.SpendRequest) (*limiterv1.SpendResponse, error) {
	order := Order{Lease: req.GetLease().GetId(), LeaseTTL: time.Duration(req.GetLease().GetTtlMs()) * time.Millisecond}
	if req.GetToll() != "" {
		s.draw(&order, 1, req.GetToll())
		order.Draws[0].Toll = true
	}
	s.draw(&order, 1, req.GetSpend()...)
	s.draw(&order, 0, req.GetReport()...)
	balance, err := s.take(ctx, req.GetClient(), order, req.GetStrict())
	if err != nil {
		return nil, err
	}
	decision := &limiterv1.SpendResponse{Standings: s.standings(order, balance)}
	if !balance.Granted {
		decision.RefusedBy, decision.RetryAfter = longestWait(decision.GetStandings())
	}
	return decision, nil
}

// Refund implements the RPC.
func (s *Server) Refund(ctx context.Context, req *limiterv1.RefundRequest) (*limiterv1.RefundResponse, error) {
	order := Order{Lease: req.GetLease()}
	s.draw(&order, -1, req.GetBudgets()...)
	_, err := s.take(ctx, req.GetClient(), order, false)
	return &limiterv1.RefundResponse{}, err
}

// draw adds a draw of so many tokens from each budget.
func (s *Server) draw(order *Order, tokens time.Duration, budgets ...string) {
	for _, name := range budgets {
		policy := s.policies[name]
		order.Draws = append(order.Draws, Draw{Budget: name, Cost: tokens * interval(policy), Limit: time.Duration(policy.Quota) * interval(policy)})
		if name == budget.Holds {
			order.MaxLeases = int(policy.Quota)
		}
	}
}

func (s *Server) take(ctx context.Context, client string, order Order, strict bool) (Balance, error) {
	for _, draw := range order.Draws {
		if draw.Limit == 0 {
			return Balance{}, refusal.InvalidInput.Withf("there is no budget named %q", draw.Budget)
		}
	}
	if strict {
		return s.store.Take(ctx, client, order)
	}
	if time.Now().UnixNano()-s.failedAt.Load() > int64(outageRest) {
		balance, err := s.store.Take(ctx, client, order)
		if err == nil || ctx.Err() != nil {
			return balance, err
		}
		s.failedAt.Store(time.Now().UnixNano())
		slog.WarnContext(ctx, "counting budgets in this process alone", "error", err)
	}
	return s.standby.Take(ctx, client, order)
}
