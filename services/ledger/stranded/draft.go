package stranded

import (
	"context"
	"slices"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/services/ledger/placing"
)

// draft is a business's diary as it would be if every remedy offered so far were taken.
// It reads each day when that is first asked for.
type draft struct {
	placer   *placing.Placer
	business *market.Business
	days     map[schedule.Date][]schedule.Allocation
	offered  []schedule.Allocation
}

// stored is all that is taken, outside events included, wherever a visit that starts on a day may reach.
func (d *draft) stored(ctx context.Context, day *schedule.Day) ([]schedule.Allocation, error) {
	if taken, ok := d.days[day.Date]; ok {
		return taken, nil
	}
	reach := schedule.Span{Start: day.Span().Start - schedule.MaxTravel, End: day.Span().End + schedule.MaxClaim}
	taken, err := d.placer.Store.Allocations(ctx, d.business.ID, d.business.Schedule.Lookback(reach))
	if err != nil {
		return nil, err
	}
	outside, err := d.placer.Outside(ctx, d.business, reach)
	if err != nil {
		return nil, err
	}
	for _, event := range outside {
		taken = append(taken, schedule.Allocation{Claim: event})
	}
	d.days[day.Date] = taken
	return taken, nil
}

// withOffers adds the time of the remedies offered so far to what is stored.
func (d *draft) withOffers(stored []schedule.Allocation) []schedule.Allocation {
	return slices.Concat(stored, d.offered)
}

// finder places a visit on a day among what is taken. What the booking with an id has, or was offered, counts as free.
func (d *draft) finder(visit schedule.Visit, day *schedule.Day, id string, taken []schedule.Allocation) *schedule.Finder {
	plan := &d.business.Schedule
	reach := plan.Lookback(visit.Reach(day.Span()))
	var claims []schedule.Claim
	for _, a := range taken {
		if a.Owner != id && a.Overlaps(reach) {
			claims = append(claims, a.Claim)
		}
	}
	return &schedule.Finder{Schedule: plan, Diary: plan.NewDiary(claims), Visit: visit}
}

// reserve keeps a placement's time from the remedies of other bookings.
func (d *draft) reserve(id string, placement *schedule.Placement, taken []schedule.Allocation) {
	others := slices.DeleteFunc(slices.Clone(taken), func(a schedule.Allocation) bool { return a.Owner == id })
	added, _ := placement.Allocate(id, schedule.ForVisit, others) // the finder has found room for it
	for _, a := range added {
		if !slices.Contains(taken, a) { // a part that stays where it is
			d.offered = append(d.offered, a)
		}
	}
}
