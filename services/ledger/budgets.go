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

// spendBooking charges a first confirm to the caller. A limiter that does not
// answer costs nobody a booking.
func (s *Server) spendBooking(ctx context.Context) (refund func(), err error) {
	client, bookings := rpc.Client(ctx), []string{budget.Bookings}
	if client == "" {
		return func() {}, nil
	}
	brief, cancel := context.WithTimeout(ctx, limiterPatience)
	defer cancel()
	decision, _ := s.config.Limiter.Spend(brief, &limiterv1.SpendRequest{Client: client, Spend: bookings})
	return func() {
		if decision != nil {
			s.refund(ctx, &limiterv1.RefundRequest{Client: client, Budgets: bookings})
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
