package agenda

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

const (
	// maxStrangers is the most visits that are listed, and so cancelled, at once.
	maxStrangers = 1000
	// parallelCancels lets cancels share a sync of the disk, and overlap their calls to an own agent.
	parallelCancels = 8
	// cancelTimeout leaves the time to answer which visits remain.
	cancelTimeout = 6 * time.Second
)

// StrangerServer is the StrangerService.
type StrangerServer struct {
	ledgerv1.UnimplementedStrangerServiceServer

	Agenda *Server
}

// GetStrangerBudget implements the RPC.
func (s *StrangerServer) GetStrangerBudget(ctx context.Context, req *ledgerv1.GetStrangerBudgetRequest) (*ledgerv1.GetStrangerBudgetResponse, error) {
	business := s.Agenda.Placer.Business(ctx, req.GetBusiness())
	if business == nil {
		return nil, apierror.UnknownBusiness
	}
	return s.Agenda.Strangers.Status(ctx, business)
}

// RefillStrangerBudget implements the RPC.
func (s *StrangerServer) RefillStrangerBudget(ctx context.Context, req *ledgerv1.RefillStrangerBudgetRequest) (*ledgerv1.RefillStrangerBudgetResponse, error) {
	if s.Agenda.Placer.Business(ctx, req.GetBusiness()) == nil {
		return nil, apierror.UnknownBusiness
	}
	return &ledgerv1.RefillStrangerBudgetResponse{}, s.Agenda.Strangers.Refill(ctx, req.GetBusiness(), req.Multiple)
}

// ListStrangers implements the RPC.
func (s *StrangerServer) ListStrangers(ctx context.Context, req *ledgerv1.ListStrangersRequest) (*ledgerv1.ListStrangersResponse, error) {
	coming := schedule.Span{Start: max(req.GetFrom(), time.Now().Unix()), End: req.GetTo()}
	found, err := s.Agenda.Store.OfStrangers(ctx, req.GetBusiness(), coming, req.GetBookedSince(), maxStrangers+1)
	if err != nil {
		return nil, err
	}
	listed := found[:min(len(found), maxStrangers)]
	return &ledgerv1.ListStrangersResponse{Entries: s.Agenda.entries(listed, nil), More: len(found) > maxStrangers}, nil
}

// CancelStrangers implements the RPC.
func (s *StrangerServer) CancelStrangers(ctx context.Context, req *ledgerv1.CancelStrangersRequest) (*ledgerv1.CancelStrangersResponse, error) {
	bookings, err := s.findStrangers(ctx, req.GetBusiness(), req.GetEntries())
	if err != nil {
		return nil, err
	}
	answer := &ledgerv1.CancelStrangersResponse{}
	var live []*booking.Booking
	for _, b := range bookings {
		if b.IsLive() {
			live = append(live, b)
		} else {
			answer.AlreadyCancelled = append(answer.AlreadyCancelled, s.Agenda.entry(b, nil))
		}
	}
	for _, b := range s.cancelAll(ctx, live) {
		if b.IsLive() {
			answer.Remaining = append(answer.Remaining, s.Agenda.entry(b, nil))
		} else {
			answer.Cancelled = append(answer.Cancelled, s.Agenda.checkedEntry(ctx, b, nil))
		}
	}
	return answer, nil
}

// findStrangers fails with UnknownHold unless every entry is a stranger's at the business.
func (s *StrangerServer) findStrangers(ctx context.Context, business string, ids []string) ([]*booking.Booking, error) {
	bookings := make([]*booking.Booking, len(ids))
	for i, id := range ids {
		b, err := s.Agenda.find(ctx, business, id)
		if err != nil {
			return nil, err
		}
		if b.Trust != booking.Stranger {
			return nil, apierror.UnknownHold
		}
		bookings[i] = b
	}
	return bookings, nil
}

// cancelAll returns each booking as cancelled, or else as it was. One that fails stops no other.
func (s *StrangerServer) cancelAll(ctx context.Context, bookings []*booking.Booking) []*booking.Booking {
	ctx, cancel := context.WithTimeout(ctx, cancelTimeout)
	defer cancel()
	after := slices.Clone(bookings)
	var group errgroup.Group
	group.SetLimit(parallelCancels)
	for i, b := range bookings {
		group.Go(func() error {
			cancelled, _, err := s.Agenda.Reservations.CancelAs(ctx, b, booking.Owner())
			if err == nil {
				after[i] = cancelled
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		slog.WarnContext(ctx, "some of strangers' visits were not cancelled", "error", err)
	}
	return after
}
