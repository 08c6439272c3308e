package reservations

import (
	"context"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/placing"
)

// MoveTimes lists the starts of one day to which a customer could move a booking, and who would step in at each.
func (s *Service) MoveTimes(ctx context.Context, b *booking.Booking, date string) (*ledgerv1.ListStartsResponse, error) {
	if err := s.checkMoveNotBlocked(ctx, b); err != nil {
		return nil, err
	}
	business, err := s.Placer.Hosted(ctx, b.Business())
	if err != nil {
		return nil, err
	}
	day, err := placing.ParseDay(business, date)
	if err != nil {
		return nil, err
	}
	sale, err := business.SaleOf(b.Bid)
	if err != nil {
		return nil, err
	}
	finder, err := s.Placer.Finder(ctx, business, sale.Visit(""), day, b.ID)
	if err != nil {
		return nil, err
	}
	now := time.Now().In(business.Schedule.Zone)
	today := schedule.DateOf(now)
	times := &ledgerv1.ListStartsResponse{LastDate: (today + schedule.Date(business.Schedule.HorizonDays)).String()}
	for free := range finder.Free(day, business.Schedule.Bookable(now.Unix(), today, day)) {
		if free.Start == b.Span.Start {
			continue
		}
		start := business.Time(free.Start)
		times.Starts = append(times.Starts, start)
		if names := standInsOf(b, &free); names != nil {
			times.StandIns = append(times.StandIns, &ledgerv1.StandIn{Start: start, Names: names})
		}
	}
	return times, nil
}

// standInsOf names those who would do one of a booking's items in place of the person who has it now.
func standInsOf(b *booking.Booking, placement *schedule.Placement) (names []string) {
	booked := market.Items(b.Bid)
	for i, item := range placement.Items {
		if item.Person.ID != booked[i].GetStaff() && !slices.Contains(names, item.Person.Name) {
			names = append(names, item.Person.Name)
		}
	}
	return names
}
