package ledger

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/budget"
	"github.com/intenthub/intenthub/internal/rpc"
	limiterv1 "github.com/intenthub/intenthub/proto/intenthub/limiter/v1"
)

// limiterPatience bounds the limiter calls that a booking can do without.
const limiterPatience = 2 * time.Second

// spendHold charges a new hold to its client, and counts it among the client's
// live ones. Without the shared store it fails: nothing would bound them.
func (s *Server) spendHold(ctx context.Context, h *hold) error {
	if h.client == "" {
		return nil
	}
	decision, err := s.config.Limiter.Spend(ctx, &limiterv1.SpendRequest{
		Client: h.client,
		Spend:  []string{budget.Holds},
		Lease:  &limiterv1.Lease{Id: h.id, TtlMs: s.config.HoldTTL.Milliseconds()},
		Strict: true,
	})
	if err != nil {
		return err
	}
	return budget.Refusal(decision)
}

func (s *Server) refundHold(ctx context.Context, h *hold) {
	s.refund(ctx, &limiterv1.RefundRequest{Client: h.client, Budgets: []string{budget.Holds}, Lease: h.id})
}

func (s *Server) endLease(ctx context.Context, h *hold) {
	s.refund(ctx, &limiterv1.RefundRequest{Client: h.client, Lease: h.id})
}

// How spend treats a limiter that cannot answer.
const (
	strictly  = true
	leniently = false // a booking is worth more than a count
)

// spend takes a token from one of the caller's budgets, and returns the way to give it back.
func (s *Server) spend(ctx context.Context, name string, strict bool) (refund func(), err error) {
	client, budgets := rpc.Client(ctx), []string{name}
	if client == "" {
		return func() {}, nil
	}
	brief, cancel := context.WithTimeout(ctx, limiterPatience)
	defer cancel()
	decision, err := s.config.Limiter.Spend(brief, &limiterv1.SpendRequest{Client: client, Spend: budgets, Strict: strict})
	if err != nil && strict {
		return nil, err
	}
	return func() {
		if decision != nil {
			s.refund(ctx, &limiterv1.RefundRequest{Client: client, Budgets: budgets})
		}
	}, budget.Refusal(decision)
}

// refund outlives a caller that has left. If it fails, time makes up for it:
// buckets fill and leases lapse.
func (s *Server) refund(ctx context.Context, request *limiterv1.RefundRequest) {
	if request.GetClient() == "" {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), limiterPatience)
	defer cancel()
	_, _ = s.config.Limiter.Refund(ctx, request)
}
