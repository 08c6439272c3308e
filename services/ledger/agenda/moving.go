package agenda

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/placing"
)

// MoveEntry implements the RPC. The visit keeps its services, lengths and prices, even if the price list has changed.
func (s *Server) MoveEntry(ctx context.Context, req *ledgerv1.MoveEntryRequest) (*ledgerv1.MoveEntryResponse, error) {
	known, err := s.findToChange(ctx, req)
	if err != nil {
		return nil, err
	}
	request, err := s.moveRequest(ctx, known, req)
	if err != nil {
		return nil, err
	}
	plan, err := s.planWithCaution(ctx, request, known, known.Contact.GetPhone(), req.GetCaution())
	if err != nil {
		return nil, err
	}
	refund, err := s.spendMessages(ctx, request.Business, known)
	if err != nil {
		return nil, err
	}
	moved, changed, err := s.Store.ChangeAndPlace(ctx, known, func(b *booking.Booking, now time.Time) (bool, error) {
		hasOther := func(item *marketv1.Item) bool { return req.GetStaff() != "" && item.GetStaff() != req.GetStaff() }
		if b.Status == booking.Confirmed && b.Span.Start == req.GetStart() && !slices.ContainsFunc(market.Items(b.Bid), hasOther) {
			return false, nil
		}
		return b.BeginMove(now, booking.Owner(), "")
	}, plan)
	if !changed {
		refund()
	}
	if warnings := warningsIn(err); warnings != nil {
		return &ledgerv1.MoveEntryResponse{Warnings: warnings}, nil
	}
	if err != nil {
		return nil, err
	}
	return &ledgerv1.MoveEntryResponse{Entry: s.checkedEntry(ctx, moved, nil), Changed: changed}, nil
}

func (s *Server) moveRequest(ctx context.Context, b *booking.Booking, req *ledgerv1.MoveEntryRequest) (request placing.Request, err error) {
	business, err := s.Placer.Hosted(ctx, b.Business())
	if err != nil {
		return request, err
	}
	sale, err := business.SaleOf(b.Bid)
	if err != nil {
		return request, err
	}
	staff, err := column(req.GetOnlyStaff()).person(req.GetStaff())
	if err != nil {
		return request, err
	}
	if b.Source == booking.Block { // it is one person's own time
		staff = cmp.Or(staff, b.Bid.GetStaff())
	}
	named, err := namedPerson(business, staff)
	if err != nil {
		return request, err
	}
	request = placing.Request{Business: business, Visit: sale.Visit(""), Start: req.GetStart(), Rules: placing.ForOwner(named)}
	switch {
	case b.Source == booking.Block:
		request.Visit = schedule.Block(named, b.Span.End-b.Span.Start)
	case named != nil:
		request.Visit = sale.VisitWith(named)
	case req.GetCaution() != nil:
		request.Rules = rulesOn(business, nil, market.ServicesOf(b.Bid), req.GetStart())
	}
	return request, nil
}
