package ledger

import (
	"cmp"
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// hosted returns a business whose diary the hub keeps.
func (s *Server) hosted(ctx context.Context, id string) (*market.Business, error) {
	switch business := s.latestMarket(ctx).Business(id); {
	case business == nil:
		return nil, apierror.UnknownBusiness
	case business.Agent != nil:
		return nil, apierror.NotSupported.Withf("This business keeps its own diary.")
	default:
		return business, nil
	}
}

// free lists a service's free slots on a day, among the starts that within allows.
func (s *Server) free(ctx context.Context, id, serviceID, date, moving string,
	within func(*schedule.Schedule, schedule.Day) schedule.Span,
) ([]schedule.Slot, *time.Location, error) {
	business, err := s.hosted(ctx, id)
	service := business.Service(serviceID)
	if service == nil {
		return nil, nil, cmp.Or[error](err, apierror.UnknownService)
	}
	parsed, err := schedule.ParseDate(date)
	if err != nil {
		return nil, nil, apierror.InvalidField("date", "must be a day such as 2027-05-04")
	}
	plan := &business.Schedule
	day := schedule.NewDay(plan.Zone, parsed)
	busy, err := s.busy(ctx, &ledgerv1.ListBusyRequest{Businesses: []string{id}, From: day.Span().Start, To: service.Visit.Claim(day.Span().End).End, Moving: moving})
	if err != nil {
		return nil, nil, err
	}
	return plan.Free(nil, &service.Visit, day, within(plan, day), busy[id].GetClaims()), plan.Zone, nil
}
