package agenda

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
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
	plan, err := s.plan(ctx, request)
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
	if err != nil {
		return nil, err
	}
	return &ledgerv1.MoveEntryResponse{Entry: s.entry(moved, nil), Changed: changed}, nil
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
	}
	return request, nil
}

// ListFree implements the RPC.
func (s *Server) ListFree(ctx context.Context, req *ledgerv1.ListFreeRequest) (*ledgerv1.ListFreeResponse, error) {
	business, err := s.Placer.Hosted(ctx, req.GetBusiness())
	if err != nil {
		return nil, err
	}
	service := business.Service(req.GetService())
	if service == nil {
		return nil, apierror.UnknownService
	}
	day, err := placing.ParseDay(business, req.GetDate())
	if err != nil {
		return nil, err
	}
	visitWith := func(person *schedule.Person) schedule.Visit {
		return market.Wanted([]*market.Service{service}, 1, person)
	}
	visit := visitWith(nil)
	if req.GetMoving() != "" {
		sale, err := s.findSale(ctx, business, req.GetMoving())
		if err != nil {
			return nil, err
		}
		visit, visitWith = sale.Visit(""), sale.VisitWith
	}
	finder, err := s.Placer.Finder(ctx, business, visit, day, req.GetMoving())
	if err != nil {
		return nil, err
	}
	response := &ledgerv1.ListFreeResponse{}
	for _, performer := range service.Performers {
		finder.Visit = visitWith(performer.Person)
		for free := range finder.Free(day, day.Span()) {
			response.Free = append(response.Free, &ledgerv1.Claim{Staff: performer.Person.ID, Start: free.Start})
		}
	}
	slices.SortStableFunc(response.Free, func(a, b *ledgerv1.Claim) int { return cmp.Compare(a.GetStart(), b.GetStart()) })
	return response, nil
}

func (s *Server) findSale(ctx context.Context, business *market.Business, id string) (*market.Sale, error) {
	b, err := s.find(ctx, business.ID, id)
	if err != nil {
		return nil, err
	}
	return business.SaleOf(b.Bid)
}
