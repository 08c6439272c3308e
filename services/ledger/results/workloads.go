package results

import (
	"context"
	"math"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/database"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// firstDayInUse leaves out of a period the days before the diary's first entry, which would make a new business look idle.
func (s *Server) firstDayInUse(ctx context.Context, business *market.Business, dates schedule.Dates) (schedule.Date, error) {
	first, err := database.All(ctx, s.DB, database.Column[int64], `SELECT starts_at FROM allocations WHERE business = $1 ORDER BY starts_at LIMIT 1`, business.ID)
	if len(first) == 0 {
		return dates.Last, err
	}
	return min(max(business.Schedule.DayOf(first[0]).Date, dates.First), dates.Last), nil
}

// workloads counts confirmed bookings only: their allocations never expire.
func (s *Server) workloads(ctx context.Context, business *market.Business, dates schedule.Dates) (workloads []*ledgerv1.Workload, err error) {
	plan := &business.Schedule
	span := dates.Span(plan.Zone)
	claims, err := database.All(ctx, s.DB, scanClaim, `SELECT kind, resource, starts_at, ends_at FROM allocations
		WHERE business = $1 AND starts_at > $2 AND starts_at < $3 AND kind IN ('visit', 'class', 'block') AND expires_at = $4`,
		business.ID, span.Start-schedule.MaxClaim, span.End, int64(math.MaxInt64))
	if err != nil {
		return nil, err
	}
	for i, load := range plan.Workloads(dates, claims) {
		person := plan.Staff[i]
		workloads = append(workloads, &ledgerv1.Workload{Staff: person.ID, Name: person.Name, Working: load.Working, Booked: load.Booked, Overtime: load.Overtime})
	}
	return workloads, nil
}

func scanClaim(row database.Row) (claim schedule.Claim, err error) {
	err = row.Scan((*string)(&claim.Kind), &claim.ID, &claim.Start, &claim.End)
	return claim, err
}
