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

// ListFree implements the RPC.
func (s *Server) ListFree(ctx context.Context, req *ledgerv1.ListFreeRequest) (*ledgerv1.ListFreeResponse, error) {
	business, err := s.Placer.Hosted(ctx, req.GetBusiness())
	if err != nil {
		return nil, err
	}
	services, err := findServices(business, append([]string{req.GetService()}, req.GetMoreServices()...))
	if err != nil {
		return nil, err
	}
	day, err := placing.ParseDay(business, req.GetDate())
	if err != nil {
		return nil, err
	}
	people, err := peopleToList(business, services[0], req)
	if err != nil {
		return nil, err
	}
	visitWith, err := s.visitToList(ctx, business, services, req)
	if err != nil {
		return nil, err
	}
	finder, err := s.Placer.Finder(ctx, business, visitWith(business.Schedule.Person(req.GetStaff())), day, req.GetMoving())
	if err != nil {
		return nil, err
	}
	coming := day.Span()
	coming.Start = min(max(coming.Start, time.Now().Unix()), coming.End)
	response := &ledgerv1.ListFreeResponse{}
	for _, staff := range people {
		finder.Visit = visitWith(business.Schedule.Person(staff))
		for free := range finder.Free(day, coming) {
			response.Free = append(response.Free, &ledgerv1.Claim{Staff: staff, Start: free.Start})
		}
	}
	slices.SortStableFunc(response.Free, func(a, b *ledgerv1.Claim) int { return cmp.Compare(a.GetStart(), b.GetStart()) })
	return response, nil
}

// peopleToList gives the ids of those whose starts are asked for. An empty one stands for whoever is free.
func peopleToList(business *market.Business, service *market.Service, req *ledgerv1.ListFreeRequest) (people []string, err error) {
	if req.GetAnyStaff() || req.GetStaff() != "" {
		_, err := namedPerson(business, req.GetStaff())
		return []string{req.GetStaff()}, err
	}
	for _, performer := range service.Performers {
		people = append(people, performer.Person.ID)
	}
	return people, nil
}

// visitToList gives the visit whose starts are asked for, with a person or, for nil, with whoever is free.
func (s *Server) visitToList(ctx context.Context, business *market.Business, services []*market.Service, req *ledgerv1.ListFreeRequest) (func(*schedule.Person) schedule.Visit, error) {
	if req.GetMoving() == "" {
		return func(person *schedule.Person) schedule.Visit {
			return schedule.NewVisit(ownersSteps(services, person), int(req.GetPeople()))
		}, peopleFault(req.GetPeople())
	}
	sale, err := s.findSale(ctx, business, req.GetMoving())
	return func(person *schedule.Person) schedule.Visit {
		if person == nil {
			return sale.Visit("")
		}
		return sale.VisitWith(person)
	}, err
}

func (s *Server) findSale(ctx context.Context, business *market.Business, id string) (*market.Sale, error) {
	b, err := s.find(ctx, business.ID, id)
	if err != nil {
		return nil, err
	}
	return business.SaleOf(b.Bid)
}
