package stranded

import (
	"context"
	"iter"
	"slices"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// Another time is looked for up to so many days before and after a visit's own.
const daysBefore, daysAfter = 3, 45

// able lists who may have each item at another time.
func (a *Advisor) able(sale *market.Sale) (people [][]*schedule.Person) {
	for item := range sale.Staff() {
		people = append(people, a.allowed(sale.Able(item)))
	}
	return people
}

func (a *Advisor) offerNearestTime(ctx context.Context, v *Visit) (offered bool, err error) {
	return a.offerTime(ctx, v, a.able(v.sale))
}

// offerSecondTime prefers the visit's own people, for a customer who would rather wait for them.
func (a *Advisor) offerSecondTime(ctx context.Context, v *Visit) (offered bool, err error) {
	own := a.able(v.sale)
	if keepOnly(own, v.sale.Staff()) {
		if offered, err := a.offerTime(ctx, v, own); offered || err != nil {
			return offered, err
		}
	}
	return a.offerNearestTime(ctx, v)
}

// offerTime offers the nearest day that has room and has not been offered yet, as near to the visit's hour as it can.
func (a *Advisor) offerTime(ctx context.Context, v *Visit, people [][]*schedule.Person) (offered bool, err error) {
	if !isStaffed(people) {
		return false, nil
	}
	plan, visit := &a.Business.Schedule, v.sale.VisitAmong(people)
	ownDay := plan.DayOf(v.sale.Start())
	for date := range nearestFirst(ownDay.Date) {
		day := schedule.NewDay(plan.Zone, date)
		starts := day.Span().Within(schedule.Span{Start: a.Now + plan.Notice, End: day.Span().End})
		if starts.IsEmpty() || v.hasOtherTimeOn(&day) {
			continue
		}
		stored, err := a.draft.stored(ctx, &day)
		if err != nil {
			return false, err
		}
		taken := a.draft.withOffers(stored)
		sameHour := day.Span().Start + v.sale.Start() - ownDay.Span().Start
		if placement := v.nearest(a.draft.finder(visit, &day, v.ID, taken).Free(&day, starts), sameHour); placement != nil {
			v.Remedies = append(v.Remedies, remedyOf(placement))
			a.draft.reserve(v.ID, placement, taken)
			return true, nil
		}
	}
	return false, nil
}

// nearestFirst yields a date and those around it. Of two that are as near, the later comes first.
func nearestFirst(own schedule.Date) iter.Seq[schedule.Date] {
	return func(yield func(schedule.Date) bool) {
		for away := range schedule.Date(daysAfter + 1) {
			if !yield(own+away) || 0 < away && away <= daysBefore && !yield(own-away) {
				return
			}
		}
	}
}

func (v *Visit) hasOtherTimeOn(day *schedule.Day) bool {
	return slices.ContainsFunc(v.Remedies, func(remedy *ledgerv1.Remedy) bool {
		start := remedy.GetStart()
		return start != v.sale.Start() && day.Span().Start <= start && start < day.Span().End
	})
}

// nearest picks the placement that starts nearest to an instant, but never at the visit's own start. It is nil if there is none.
func (v *Visit) nearest(free iter.Seq[schedule.Placement], instant int64) (best *schedule.Placement) {
	distance := func(p *schedule.Placement) int64 { return max(p.Start-instant, instant-p.Start) }
	for placement := range free {
		if best != nil && distance(&placement) > distance(best) {
			break
		}
		if placement.Start != v.sale.Start() {
			placement.Items = slices.Clone(placement.Items)
			best = &placement
		}
	}
	return best
}
