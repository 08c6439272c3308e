package ledger

import (
	"context"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// ListBusy implements the RPC.
func (s *Server) ListBusy(ctx context.Context, req *ledgerv1.ListBusyRequest) (*ledgerv1.ListBusyResponse, error) {
	if req.GetWithLatestMarket() {
		s.placer.CatchUp(ctx)
	}
	busy, err := s.placer.Busy(ctx, req.GetBusinesses(), schedule.Span{Start: req.GetFrom(), End: req.GetTo()}, req.GetMoving())
	if err != nil {
		return nil, err
	}
	response := &ledgerv1.ListBusyResponse{Busy: make(map[string]*ledgerv1.Busy, len(busy))}
	for business, claims := range busy {
		response.Busy[business] = &ledgerv1.Busy{Claims: claims}
	}
	return response, nil
}

// ListDiaryChanges implements the RPC.
func (s *Server) ListDiaryChanges(ctx context.Context, req *ledgerv1.ListDiaryChangesRequest) (*ledgerv1.ListDiaryChangesResponse, error) {
	page, err := s.feed.Since(ctx, req.GetCursor())
	if err != nil {
		return nil, err
	}
	response := &ledgerv1.ListDiaryChangesResponse{Cursor: page.Cursor, StartAfresh: page.Reset, Now: page.Now}
	for _, change := range page.Changes {
		response.Changes = append(response.Changes, &ledgerv1.DiaryChange{Business: change.Business, Start: change.Start, End: change.End})
	}
	if req.GetSession() != "" {
		response.OwnHolds, err = s.store.HeldBids(ctx, req.GetSession())
	}
	return response, err
}
