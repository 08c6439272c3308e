package stranded

import (
	"cmp"
	"context"
	"slices"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/placing"
)

// Visit is a stranded booking.
type Visit struct {
	*booking.Booking

	Problems []Problem
	// Remedies is filled in by [Advisor.Advise].
	Remedies []*ledgerv1.Remedy

	sale *market.Sale
}

// Advisor finds other places for the stranded visits of one business.
type Advisor struct {
	Placer   *placing.Placer
	Business *market.Business
	// OnlyStaff, unless empty, is the one person who may be given anything.
	OnlyStaff string
	// Now is in seconds since the epoch.
	Now int64

	draft draft
}

// Advise gives each visit up to two colleagues at the same time, and up to two other times.
// Each remedy keeps its time from those of the other visits, so the better kinds are shared out first.
func (a *Advisor) Advise(ctx context.Context, visits []*Visit) (err error) {
	a.draft = draft{placer: a.Placer, business: a.Business, days: map[schedule.Date][]schedule.Allocation{}}
	visits = slices.DeleteFunc(slices.Clone(visits), func(v *Visit) bool { return !slices.ContainsFunc(v.Problems, isCurable) })
	for _, v := range visits {
		if v.sale, err = a.Business.SaleOf(v.Bid); err != nil {
			return err
		}
	}
	if err := a.offerColleagues(ctx, visits); err != nil {
		return err
	}
	// A visit that no colleague can take has the first pick of other times.
	slices.SortStableFunc(visits, func(x, y *Visit) int { return cmp.Compare(min(len(x.Remedies), 1), min(len(y.Remedies), 1)) })
	for _, offer := range []func(context.Context, *Visit) (bool, error){a.offerNearestTime, a.offerSecondTime} {
		for _, v := range visits {
			if _, err := offer(ctx, v); err != nil {
				return err
			}
		}
	}
	return nil
}

func isCurable(problem Problem) bool { return problem.Obstacle.IsCurable() }

// allowed drops the people who may not be given anything.
func (a *Advisor) allowed(people []*schedule.Person) []*schedule.Person {
	return slices.DeleteFunc(people, func(person *schedule.Person) bool { return a.OnlyStaff != "" && person.ID != a.OnlyStaff })
}

func remedyOf(placement *schedule.Placement) *ledgerv1.Remedy {
	remedy := &ledgerv1.Remedy{Start: placement.Start}
	for _, item := range placement.Items {
		remedy.Staff = append(remedy.Staff, item.Person.ID)
	}
	return remedy
}

// Request is the way to give a booking the place of a remedy, with exactly its people.
// It fails with SlotTaken if one of them no longer does the service, or is no longer at work then.
func (a *Advisor) Request(ctx context.Context, b *booking.Booking, remedy *ledgerv1.Remedy) (request placing.Request, err error) {
	sale, err := a.Business.SaleOf(b.Bid)
	if err != nil {
		return request, err
	}
	if len(remedy.GetStaff()) != len(sale.Staff()) {
		return request, apierror.InvalidField("remedy", "must name a person for each item of the visit")
	}
	people, rule := a.able(sale), schedule.InShift
	switch {
	case remedy.GetStart() == sale.Start():
		outside, err := a.Placer.Outside(ctx, a.Business, schedule.Span{Start: b.Span.Start - schedule.MaxTravel, End: b.Span.End})
		if err != nil {
			return request, err
		}
		changesHands := func(item int) bool { return remedy.GetStaff()[item] != sale.Staff()[item] }
		people, rule = a.standIns(sale, changesHands, a.Business.Schedule.NewDiary(outside)), handoverRule
	case remedy.GetStart() < a.Now:
		return request, apierror.SlotTaken
	}
	if !keepOnly(people, remedy.GetStaff()) {
		return request, apierror.SlotTaken
	}
	return placing.Request{Business: a.Business, Visit: sale.VisitAmong(people), Start: remedy.GetStart(), Rules: []schedule.Rule{rule}}, nil
}

// keepOnly cuts each item's people to the one with its id, and reports whether they are all there.
func keepOnly(people [][]*schedule.Person, staff []string) bool {
	for item, id := range staff {
		people[item] = slices.DeleteFunc(people[item], func(person *schedule.Person) bool { return person.ID != id })
	}
	return isStaffed(people)
}

// isStaffed reports whether every item has someone.
func isStaffed(people [][]*schedule.Person) bool {
	return !slices.ContainsFunc(people, func(able []*schedule.Person) bool { return len(able) == 0 })
}
