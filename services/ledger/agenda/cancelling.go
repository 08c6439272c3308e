package agenda

import (
	"context"
	"strings"
	"time"
	"unicode"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// CancelEntry implements the RPC.
func (s *Server) CancelEntry(ctx context.Context, req *ledgerv1.CancelEntryRequest) (*ledgerv1.CancelEntryResponse, error) {
	b, err := s.findToChange(ctx, req)
	if err != nil {
		return nil, err
	}
	reason, err := readReason(req.GetReason())
	if err != nil {
		return nil, err
	}
	b, changed, err := s.Reservations.CancelAs(ctx, b, booking.Owner().Because(reason))
	if err != nil {
		return nil, err
	}
	return &ledgerv1.CancelEntryResponse{Entry: s.checkedEntry(ctx, b, nil), Changed: changed}, nil
}

// readReason puts a cancel's reason on one line.
func readReason(typed string) (string, error) {
	reason := strings.Join(strings.Fields(typed), " ")
	if strings.ContainsFunc(reason, unicode.IsControl) {
		return "", apierror.InvalidField("reason", "must have no control characters")
	}
	return reason, nil
}

// CancelFollowing implements the RPC.
func (s *Server) CancelFollowing(ctx context.Context, req *ledgerv1.CancelFollowingRequest) (*ledgerv1.CancelFollowingResponse, error) {
	first, err := s.findToChange(ctx, req)
	if err != nil {
		return nil, err
	}
	if first.HasAgent() {
		return nil, apierror.NotSupported.Withf("This business keeps its own diary, which has no series.")
	}
	later, err := s.laterOf(ctx, first, column(req.GetOnlyStaff()))
	if err != nil {
		return nil, err
	}
	reason, err := readReason(req.GetReason())
	if err != nil {
		return nil, err
	}
	cancel := func(b *booking.Booking, now time.Time) (bool, error) {
		return b.Cancel(now, booking.Owner().Because(reason))
	}
	revisions := []store.Revision{{ID: first.ID, Step: cancel}}
	for _, b := range later {
		revisions = append(revisions, store.Revision{ID: b.ID, Step: cancel})
	}
	cancelled, err := s.Store.Revise(ctx, first.Business(), revisions, s.Notifier)
	if err != nil {
		return nil, err
	}
	response := &ledgerv1.CancelFollowingResponse{}
	for _, b := range cancelled {
		response.Cancelled = append(response.Cancelled, s.checkedEntry(ctx, b, nil))
	}
	return response, nil
}
