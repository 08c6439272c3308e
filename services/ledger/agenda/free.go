package agenda

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/placing"
)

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
