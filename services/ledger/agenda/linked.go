package agenda

import (
	"cmp"
	"context"
	"slices"

	"github.com/intenthub/intenthub/internal/domain/market"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// ListLinked implements the RPC.
func (s *Server) ListLinked(ctx context.Context, req *ledgerv1.ListLinkedRequest) (*ledgerv1.ListLinkedResponse, error) {
	b, err := s.findToRead(ctx, req)
	if err != nil {
		return nil, err
	}
	series, err := s.seriesOf(ctx, b)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(series, func(other *booking.Booking) bool { return other.ID != b.ID }) {
		series = nil
	}
	attendees, err := s.classmatesOf(ctx, b)
	if err != nil {
		return nil, err
	}
	own := column(req.GetOnlyStaff())
	return &ledgerv1.ListLinkedResponse{Series: s.entries(own.owned(series), nil), Attendees: s.entries(own.owned(attendees), nil)}, nil
}

// seriesOf lists, in order of start, the standing visits that were entered together with one.
func (s *Server) seriesOf(ctx context.Context, b *booking.Booking) ([]*booking.Booking, error) {
	if b.Source != booking.Entered {
		return nil, nil
	}
	series, err := s.Store.OfSession(ctx, b.Session)
	slices.SortFunc(series, func(a, b *booking.Booking) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	return slices.DeleteFunc(series, func(other *booking.Booking) bool { return !other.IsLive() }), err
}

// laterOf lists the visits that follow one in its series. It fails if any is outside the caller's column.
func (s *Server) laterOf(ctx context.Context, b *booking.Booking, own column) ([]*booking.Booking, error) {
	series, err := s.seriesOf(ctx, b)
	later := slices.DeleteFunc(series, func(other *booking.Booking) bool { return other.Span.Start <= b.Span.Start })
	if slices.ContainsFunc(later, func(other *booking.Booking) bool { return !own.owns(other.Bid) }) {
		return nil, errOtherColumn
	}
	return later, err
}

// classmatesOf lists the other live bookings with a seat in one of a booking's classes.
func (s *Server) classmatesOf(ctx context.Context, b *booking.Booking) ([]*booking.Booking, error) {
	if b.Bid.GetSeatsLeft() == 0 { // it has no class
		return nil, nil
	}
	business := s.Placer.Market.Current().Business(b.Business())
	isSameClass := func(item *marketv1.Item) bool {
		service := business.Service(item.GetService())
		return (service == nil || service.Class != nil) && slices.ContainsFunc(market.Items(b.Bid), func(own *marketv1.Item) bool {
			return own.GetService() == item.GetService() && own.GetStart() == item.GetStart()
		})
	}
	meanwhile, _, err := s.Store.Live(ctx, b.Business(), b.Span, store.Page{})
	return slices.DeleteFunc(meanwhile, func(other *booking.Booking) bool {
		return other.ID == b.ID || !slices.ContainsFunc(market.Items(other.Bid), isSameClass)
	}), err
}
