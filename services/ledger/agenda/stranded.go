package agenda

import (
	"context"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/stranded"
)

// A list has strandedListed visits, and goes on to at most maxStrandedListed so as not to cut a class in two.
const strandedListed, maxStrandedListed = 50, 150

// StrandedServer is the StrandedService.
type StrandedServer struct {
	ledgerv1.UnimplementedStrandedServiceServer

	Agenda   *Server
	Detector *stranded.Detector
}

// CountStranded implements the RPC.
func (s *StrandedServer) CountStranded(ctx context.Context, req *ledgerv1.CountStrandedRequest) (*ledgerv1.CountStrandedResponse, error) {
	_, problems, err := s.problems(ctx, req.GetBusiness(), column(req.GetOnlyStaff()))
	if err != nil {
		return nil, err
	}
	ids := stranded.Bookings(problems)
	return &ledgerv1.CountStrandedResponse{Count: countOf(ids), Entries: ids}, nil
}

// ListStranded implements the RPC.
func (s *StrandedServer) ListStranded(ctx context.Context, req *ledgerv1.ListStrandedRequest) (*ledgerv1.ListStrandedResponse, error) {
	own := column(req.GetOnlyStaff())
	business, problems, err := s.problems(ctx, req.GetBusiness(), own)
	if len(problems) == 0 {
		return &ledgerv1.ListStrandedResponse{}, err
	}
	asked := stranded.Bookings(slices.DeleteFunc(slices.Clone(problems), func(p stranded.Problem) bool {
		return column(req.GetStaff()).excludes(p.Staff) || p.End <= req.GetFrom() || req.GetTo() != 0 && p.Start >= req.GetTo()
	}))
	bookings, err := s.Agenda.Store.LiveByID(ctx, asked[:min(len(asked), maxStrandedListed)])
	if err != nil {
		return nil, err
	}
	listed := &ledgerv1.ListStrandedResponse{Elsewhere: countOf(stranded.Bookings(problems)) - countOf(asked)}
	listed.Visits, err = s.advise(ctx, business, own, firstPage(business, bookings), problems)
	listed.Later = countOf(asked) - countOf(listed.GetVisits())
	return listed, err
}

func countOf[T any](list []T) int32 { return int32(len(list)) } //nolint:gosec // one business's visits

// problems are those within a column. A business that keeps its own diary has none.
func (s *StrandedServer) problems(ctx context.Context, id string, own column) (*market.Business, []stranded.Problem, error) {
	business := s.Agenda.Placer.Business(ctx, id)
	if business == nil {
		return nil, nil, apierror.UnknownBusiness
	}
	if business.Agent != nil {
		return business, nil, nil
	}
	problems, err := s.Detector.Find(ctx, business, time.Now().Unix())
	if err != nil {
		return nil, nil, err
	}
	return business, slices.DeleteFunc(problems, func(p stranded.Problem) bool { return own.excludes(p.Staff) }), nil
}

func firstPage(business *market.Business, bookings []*booking.Booking) (page []*booking.Booking) {
	runs := map[string]bool{}
	for i, b := range bookings {
		if run := classRunOf(business, b); i < strandedListed || run != "" && runs[run] {
			runs[run] = true
			page = append(page, b)
		}
	}
	return page
}

// classRunOf is empty unless a booking is only of seats in one run of a class, which may have left the price list.
func classRunOf(business *market.Business, b *booking.Booking) string {
	items := market.Items(b.Bid)
	for _, item := range items {
		if item.GetService() != items[0].GetService() || item.GetStart() != items[0].GetStart() {
			return ""
		}
	}
	service := business.Service(items[0].GetService())
	if b.Bid.GetSeatsLeft() == 0 && (service == nil || service.Class == nil) {
		return ""
	}
	return schedule.ClassOwner(items[0].GetService(), b.Span.Start)
}

func (s *StrandedServer) advisor(business *market.Business, own column) *stranded.Advisor {
	return &stranded.Advisor{Placer: s.Agenda.Placer, Business: business, OnlyStaff: string(own), Now: time.Now().Unix()}
}

// advise writes out some bookings, with remedies for those that the caller may resolve.
func (s *StrandedServer) advise(ctx context.Context, business *market.Business, own column, bookings []*booking.Booking, problems []stranded.Problem) ([]*ledgerv1.StrandedVisit, error) {
	byBooking := map[string][]stranded.Problem{}
	for _, problem := range problems {
		byBooking[problem.Booking] = append(byBooking[problem.Booking], problem)
	}
	var visits, resolvable []*stranded.Visit
	for _, b := range bookings {
		visit := &stranded.Visit{Booking: b, Problems: byBooking[b.ID]}
		visits = append(visits, visit)
		if b.Status == booking.Confirmed && own.owns(b.Bid) {
			resolvable = append(resolvable, visit)
		}
	}
	if err := s.advisor(business, own).Advise(ctx, resolvable); err != nil {
		return nil, err
	}
	written := make([]*ledgerv1.StrandedVisit, len(visits))
	for i, visit := range visits {
		written[i] = &ledgerv1.StrandedVisit{
			Entry: s.Agenda.entry(visit.Booking, nil), Items: strandedItems(visit.Problems), Remedies: visit.Remedies,
			Resolvable: slices.Contains(resolvable, visit), ClassRun: classRunOf(business, visit.Booking), NamedStaff: visit.NamedStaff(),
		}
	}
	return written, nil
}

func strandedItems(problems []stranded.Problem) (items []*ledgerv1.StrandedItem) {
	for _, problem := range problems {
		items = append(items, &ledgerv1.StrandedItem{Position: int32(problem.Position), Reason: string(problem.Obstacle)}) //nolint:gosec // a visit's few items
	}
	return items
}
