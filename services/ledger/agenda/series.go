package agenda

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/placing"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// maxSeries is the most dates of one series: a year of weekly visits.
const maxSeries = 52

// series is the visits of one form, ready to be stored. They share a session, by which they are found later.
type series struct {
	*order
	req   *ledgerv1.EnterRequest
	steps []*schedule.Service
	// additions and outcomes have one element for each date. Placing an addition sets its outcome.
	additions []store.Addition
	outcomes  []outcome
	ofPhone   []*ledgerv1.Warning
}

// outcome is what became of one date.
type outcome struct {
	placed   bool
	warnings []*ledgerv1.Warning
}

func recurrenceFault(recurrence *ledgerv1.Recurrence) error {
	if recurrence == nil {
		return nil
	}
	var faults []error
	if weeks := recurrence.GetEveryWeeks(); weeks != 1 && weeks != 2 {
		faults = append(faults, apierror.InvalidField("recurrence.every_weeks", "must be 1 or 2"))
	}
	if count := recurrence.GetCount(); count < 2 || count > maxSeries {
		faults = append(faults, apierror.InvalidField("recurrence.count", "must be from 2 to %d", maxSeries))
	}
	return joinFaults(faults)
}

// startsOf lists a series' starts, each at the first one's time on the wall clock.
func startsOf(zone *time.Location, first int64, recurrence *ledgerv1.Recurrence) []int64 {
	local := time.Unix(first, 0).In(zone)
	clock := schedule.Clock(local.Hour()*60 + local.Minute())
	starts := []int64{first}
	for n := int32(1); n < recurrence.GetCount(); n++ {
		date := schedule.DateOf(local) + schedule.Date(7*n*recurrence.GetEveryWeeks())
		starts = append(starts, schedule.NewDay(zone, date).At(clock))
	}
	return starts
}

func (s *Server) planSeries(ctx context.Context, wanted *order, req *ledgerv1.EnterRequest) (*series, error) {
	business := wanted.business
	ofPhone, err := s.phoneWarnings(ctx, business.ID, wanted.customer.GetPhone())
	if err != nil {
		return nil, err
	}
	starts := startsOf(business.Schedule.Zone, req.GetStart(), req.GetRecurrence())
	visits := &series{order: wanted, req: req, steps: ownersSteps(wanted.services, wanted.named), outcomes: make([]outcome, len(starts)), ofPhone: ofPhone}
	session := formSession(business, req.GetKey(), req.GetService(), req.GetMoreServices(), wanted.people, req.GetStaff(), req.GetOnlyStaff(), starts)
	for i, start := range starts {
		plan, err := s.plan(ctx, visits.request(start))
		if err != nil {
			return nil, err
		}
		checker, err := s.newPlaceChecker(ctx, business, plan)
		if err != nil {
			return nil, err
		}
		b := newEntry(business, booking.Entered, req.GetKey(), wanted.services...)
		b.Session, b.Contact, b.Note, b.Address = session, wanted.customer, req.GetNote(), req.GetAddress()
		visits.additions = append(visits.additions, store.Addition{Booking: b, Plan: visits.withOutcome(&visits.outcomes[i], start, plan, checker)})
	}
	return visits, nil
}

func (v *series) repeats() bool { return v.req.GetRecurrence() != nil }

func (v *series) isCautious() bool { return v.repeats() || v.req.GetCaution() != nil }

func (v *series) has(b *booking.Booking) bool {
	return slices.ContainsFunc(v.additions, func(add store.Addition) bool { return add.Booking.ID == b.ID })
}

func (v *series) request(start int64) placing.Request {
	request := placing.Request{Business: v.business, Visit: schedule.NewVisit(v.steps, v.people), Start: start, Rules: placing.ForOwner(v.named)}
	if v.isCautious() {
		request.Rules = rulesOn(v.business, v.named, request.Visit.Services(), start)
	}
	return request
}

// withOutcome makes one date's plan write down its outcome. In a series, it also refuses a day off unless those are wanted.
func (v *series) withOutcome(result *outcome, start int64, plan *store.Plan, checker placeChecker) *store.Plan {
	recording := *plan
	recording.Place = func(b *booking.Booking, taken []schedule.Allocation) ([]schedule.Allocation, error) {
		allocations, err := plan.Place(b, taken)
		if errors.Is(err, apierror.SlotTaken) {
			*result = v.noRoom(start)
		}
		if err != nil {
			return nil, err
		}
		warnings := checker.warnings(b)
		dayOff := slices.IndexFunc(warnings, func(w *ledgerv1.Warning) bool { return w.GetKind() == ledgerv1.WarningKind_WARNING_KIND_DAY_OFF })
		if dayOff >= 0 && v.repeats() && !v.req.GetRecurrence().GetOnDaysOff() {
			warnings[dayOff].Skipped = true
			*result = outcome{warnings: warnings[dayOff : dayOff+1]}
			return nil, apierror.SlotTaken
		}
		*result = outcome{placed: true, warnings: warnings}
		v.preferPeopleOf(b)
		return allocations, nil
	}
	return &recording
}

func (v *series) noRoom(start int64) outcome {
	kind := ledgerv1.WarningKind_WARNING_KIND_TAKEN
	isClass := slices.ContainsFunc(v.services, func(service *market.Service) bool { return service.Class != nil })
	if isClass && isDayOffForAll(v.business, new(schedule.NewVisit(v.steps, 1)).Services(), start) {
		kind = ledgerv1.WarningKind_WARNING_KIND_DAY_OFF
	}
	return outcome{warnings: []*ledgerv1.Warning{{Kind: kind, Start: start, Skipped: true}}}
}

// preferPeopleOf keeps a lone customer with the people of the first visit, wherever those are free.
func (v *series) preferPeopleOf(b *booking.Booking) {
	if v.people > 1 {
		return
	}
	for i, item := range market.Items(b.Bid) {
		v.steps[i].Preferred = cmp.Or(v.steps[i].Preferred, v.business.Schedule.Person(item.GetStaff()))
	}
}

// approve is nil if the dates that were placed may be stored.
func (v *series) approve() error {
	warnings, placed := slices.Clone(v.ofPhone), int32(0)
	for _, date := range v.outcomes {
		warnings = append(warnings, date.warnings...)
		if date.placed {
			placed++
		}
	}
	switch {
	case placed == 0 && !v.repeats():
		return apierror.SlotTaken
	case placed == 0: // nothing can be accepted, but the owner should see why
		return checkAccepted(nil, warnings, 0)
	case v.isCautious():
		return checkAccepted(v.req.GetCaution(), warnings, placed)
	}
	return nil
}
