package ledger

import (
	"context"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

// ListBusy implements the RPC.
func (s *Server) ListBusy(ctx context.Context, req *ledgerv1.ListBusyRequest) (*ledgerv1.ListBusyResponse, error) {
	busy, err := s.placer.Busy(ctx, req.GetBusinesses(), schedule.Span{Start: req.GetFrom(), End: req.GetTo()}, req.GetMoving())
	if err != nil {
		return nil, err
	}
	response := &ledgerv1.ListBusyResponse{Busy: make(map[string]*ledgerv1.Busy, len(busy))}
	for business, claims := range busy {
		response.Busy[business] = &ledgerv1.Busy{Claims: claims}
	}
	if req.GetSession() != "" {
		response.OwnHolds, err = s.ownHolds(ctx, req.GetSession())
	}
	return response, err
}

// ownHolds gives the bids of a session's unconfirmed holds.
func (s *Server) ownHolds(ctx context.Context, session string) (bids []*marketv1.Bid, err error) {
	bookings, err := s.store.OfSession(ctx, session)
	for _, b := range bookings {
		if b.Status == booking.Held && !b.HasAgent() {
			bids = append(bids, b.Bid)
		}
	}
	return bids, err
}
