package stranded

import (
	"cmp"
	"context"
	"slices"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
)

// handoverRule lets the parts that are over, or were kept in spite of the hours, stay as they are.
// The stand-ins have been checked against their own hours and calendars before.
const handoverRule = schedule.Anytime

// handover is the ways in which colleagues could take one visit at its own time.
type handover struct {
	visit  *Visit
	day    schedule.Day
	stored []schedule.Allocation
	// options are those not offered yet, the best first. Each fits among what is stored.
	options []schedule.Visit
}

// offerColleagues serves first the visits with the fewest options, so that another does not take their only one.
func (a *Advisor) offerColleagues(ctx context.Context, visits []*Visit) error {
	var handovers []*handover
	for _, v := range visits {
		h, err := a.handover(ctx, v)
		if err != nil {
			return err
		}
		handovers = append(handovers, h)
	}
	slices.SortStableFunc(handovers, func(x, y *handover) int { return cmp.Compare(len(x.options), len(y.options)) })
	for _, h := range handovers {
		if !a.offerOption(h, a.draft.withOffers(h.stored)) {
			a.offerOption(h, h.stored) // two visits need the same colleague, and the owner chooses
		}
	}
	for _, h := range handovers {
		a.offerOption(h, a.draft.withOffers(h.stored))
	}
	return nil
}

// offerOption offers the best option that fits among what is taken, and reports whether there was one.
func (a *Advisor) offerOption(h *handover, taken []schedule.Allocation) bool {
	if len(h.options) == 0 {
		return false
	}
	finder := a.handoverFinder(h, h.options[0], taken)
	for i, option := range h.options {
		finder.Visit = option
		if placement, fits := finder.Place(&h.day, h.visit.sale.Start()); fits {
			h.visit.Remedies = append(h.visit.Remedies, remedyOf(&placement))
			h.options = slices.Delete(h.options, i, i+1)
			a.draft.reserve(h.visit.ID, &placement, taken)
			return true
		}
	}
	return false
}

func (a *Advisor) handoverFinder(h *handover, visit schedule.Visit, taken []schedule.Allocation) *schedule.Finder {
	finder := a.draft.finder(visit, &h.day, h.visit.ID, taken)
	finder.Rule = handoverRule
	return finder
}

// handover has an option for each colleague who can take all of a visit's stranded parts. Failing that, several may share them.
func (a *Advisor) handover(ctx context.Context, v *Visit) (h *handover, err error) {
	h = &handover{visit: v, day: a.Business.Schedule.DayOf(v.sale.Start())}
	if h.stored, err = a.draft.stored(ctx, &h.day); err != nil {
		return nil, err
	}
	isStranded := func(item int) bool {
		return slices.ContainsFunc(v.Problems, func(p Problem) bool { return p.Position == item && isCurable(p) })
	}
	finder := a.handoverFinder(h, v.sale.VisitAmong(a.able(v.sale)), h.stored)
	people := a.standIns(v.sale, isStranded, finder.Diary)
	addIfFits := func(people [][]*schedule.Person) {
		if !isStaffed(people) {
			return
		}
		finder.Visit = v.sale.VisitAmong(people)
		if _, fits := finder.Place(&h.day, v.sale.Start()); fits {
			h.options = append(h.options, finder.Visit)
		}
	}
	for _, colleague := range a.Business.Schedule.Staff {
		addIfFits(givenTo(colleague, people, isStranded))
	}
	if len(h.options) == 0 {
		addIfFits(people)
	}
	return h, nil
}

// standIns lists who may have each item at the sale's own time: colleagues where it changes hands, and else its own person.
func (a *Advisor) standIns(sale *market.Sale, changesHands func(item int) bool, diary *schedule.Diary) (people [][]*schedule.Person) {
	for item, id := range sale.Staff() {
		own := a.Business.Schedule.Person(id)
		var able []*schedule.Person
		switch {
		case changesHands(item):
			able = slices.DeleteFunc(a.allowed(sale.StandIns(item, diary)), func(person *schedule.Person) bool { return person == own })
		case own != nil:
			able = []*schedule.Person{own}
		}
		people = append(people, able)
	}
	return people
}

// givenTo leaves only one colleague for the items that change hands. It leaves nobody for those that they may not have.
func givenTo(colleague *schedule.Person, people [][]*schedule.Person, changesHands func(item int) bool) [][]*schedule.Person {
	given := slices.Clone(people)
	for item := range given {
		if changesHands(item) {
			given[item] = slices.DeleteFunc(slices.Clone(people[item]), func(person *schedule.Person) bool { return person != colleague })
		}
	}
	return given
}
