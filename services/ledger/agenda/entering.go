package agenda

import (
	"context"
	"encoding/hex"
	"fmt"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/ids"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/placing"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// furthestStart is how far from today an entry may lie, in seconds.
const furthestStart = 5 * 366 * schedule.SecondsPerDay

// Enter implements the RPC. A single visit is a series of one.
func (s *Server) Enter(ctx context.Context, req *ledgerv1.EnterRequest) (*ledgerv1.EnterResponse, error) {
	business, err := s.Placer.Hosted(ctx, req.GetBusiness())
	if err != nil {
		return nil, err
	}
	services := append([]string{req.GetService()}, req.GetMoreServices()...)
	wanted, err := readOrder(business, req, services, startFault(req.GetStart()), recurrenceFault(req.GetRecurrence()))
	if err != nil {
		return nil, err
	}
	visits, err := s.planSeries(ctx, wanted, req)
	if err != nil {
		return nil, err
	}
	refund, err := s.spendMessages(ctx, business, visits.additions[0].Booking)
	if err != nil {
		return nil, err
	}
	added, err := s.Store.AddSeries(ctx, visits.additions, visits.approve, s.Notifier)
	if err != nil || !visits.has(added[0]) { // a refusal or a repeat tells nobody
		refund()
	}
	if warnings := warningsIn(err); warnings != nil {
		return &ledgerv1.EnterResponse{Warnings: warnings}, nil
	}
	if err != nil {
		return nil, err
	}
	coming := slices.IndexFunc(added, func(b *booking.Booking) bool { return time.Now().Unix() < b.Span.End })
	return &ledgerv1.EnterResponse{Entry: s.checkedEntry(ctx, added[max(coming, 0)], nil)}, nil
}

// namedPerson is nil for an empty id, which means whoever is free.
func namedPerson(business *market.Business, id string) (*schedule.Person, error) {
	person := business.Schedule.Person(id)
	if person == nil && id != "" {
		return nil, apierror.InvalidField("staff", "is nobody at this business")
	}
	return person, nil
}

// ownersRequest places one service for one customer.
func ownersRequest(business *market.Business, service *market.Service, named *schedule.Person, start int64) placing.Request {
	visit := schedule.NewVisit([]*schedule.Service{ownersStep(service, named)}, 1)
	return placing.Request{Business: business, Visit: visit, Start: start, Rules: placing.ForOwner(named)}
}

// ownersStep gives a service to a named person, even one who does not usually do it, or else to whoever is free.
func ownersStep(service *market.Service, named *schedule.Person) *schedule.Service {
	step := service.Service
	if terms := step.TermsOf(named); terms != nil {
		step.Performers = []schedule.Performer{*terms}
	} else if named != nil && step.Class == nil {
		step.Performers = []schedule.Performer{{Person: named, Duration: int64(service.Minutes) * 60, Price: service.Price}}
	}
	return &step
}

// newEntry starts a booking that no round led to. Its plan gives it its items.
func newEntry(business *market.Business, source booking.Source, key string, services ...*market.Service) *booking.Booking {
	return &booking.Booking{
		ID: ids.New(), Session: ids.New(), Secret: ids.New(), Source: source, Bid: business.NewBid(key, services),
		Conversation: &marketv1.Conversation{Language: business.Language, Missing: []string{"trade", "town", "date"}},
	}
}

// formSession is the same when the same form is sent again, which makes the second entry a repeat of the first.
func formSession(business *market.Business, fields ...any) string {
	return hex.EncodeToString(ids.Digest(business.ID + fmt.Sprintln(fields...))[:16])
}

func (s *Server) plan(ctx context.Context, request placing.Request) (*store.Plan, error) {
	if err := startFault(request.Start); err != nil {
		return nil, err
	}
	return s.Placer.Plan(ctx, request)
}

func startFault(start int64) error {
	now := time.Now().Unix()
	if start < now-furthestStart || start > now+furthestStart {
		return apierror.InvalidField("start", "must be within five years of today")
	}
	return nil
}
