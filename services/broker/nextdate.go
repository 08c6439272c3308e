package broker

import (
	"context"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
)

const (
	// lookAhead is how many days a business looks through at a time for its next free one.
	lookAhead = 14
	// farSearchLimit is the longest that a round looks beyond those, so that it ends within its window.
	farSearchLimit = 400 * time.Millisecond
)

func (r *round) daysAfter(last schedule.Date) *calendar {
	return newCalendar(schedule.Dates{First: last + 1, Last: last + lookAhead}, nil, r.now)
}

// findNextDates gives each bidder the first of some days on which it has room within the wanted hours, if it has any.
func (r *round) findNextDates(ctx context.Context, bidders []*bidder, days *calendar) error {
	if err := r.loadDiaries(ctx, bidders, days.dates); err != nil {
		return err
	}
	for _, b := range bidders {
		b.nextDate = r.firstFreeDate(b, days)
		b.lastDate = r.lastDateIfPassed(b)
	}
	return nil
}

// lastDateIfPassed is the last day of a bidder's horizon if every asked day lies beyond it, and else empty.
func (r *round) lastDateIfPassed(b *bidder) string {
	last := horizonOf(b, r.asked)
	if r.asked.dates.First <= last {
		return ""
	}
	return last.String()
}

// horizonOf is the last day for which a bidder takes bookings today.
func horizonOf(b *bidder, days *calendar) schedule.Date {
	plan := &b.business.Schedule
	return days.in(plan.Zone).today + schedule.Date(plan.HorizonDays)
}

func (r *round) firstFreeDate(b *bidder, days *calendar) string {
	finder := r.finderFor(b)
	for day, starts := range r.bookable(b, days) {
		for range finder.Free(day, starts) {
			return day.Date.String()
		}
	}
	return ""
}

// findFarDates goes on through the horizon of each hosted business that has no next date yet.
// It reads no diary for days on which the visit would not fit an empty one.
func (r *round) findFarDates(ctx context.Context) error {
	began, waiting := time.Now(), slices.Clone(r.hosted)
	for last := r.asked.dates.Last + lookAhead; time.Since(began) < farSearchLimit; last += lookAhead {
		days := r.daysAfter(last)
		waiting = slices.DeleteFunc(waiting, func(b *bidder) bool { return !mayFindDate(b, days) })
		if len(waiting) == 0 {
			break
		}
		open := slices.DeleteFunc(slices.Clone(waiting), func(b *bidder) bool { return !r.fitsEmptyDiary(b, days) })
		if err := r.findNextDates(ctx, open, days); err != nil {
			return err
		}
	}
	return nil
}

// mayFindDate reports whether a bidder still needs a next date, and its horizon reaches some days.
func mayFindDate(b *bidder, days *calendar) bool {
	return b.nextDate == "" && b.status != brokerv1.OutcomeStatus_OUTCOME_STATUS_OVER_BUDGET && days.dates.First <= horizonOf(b, days)
}

func (r *round) fitsEmptyDiary(b *bidder, days *calendar) bool {
	finder, zoned := r.finderFor(b), days.in(b.business.Schedule.Zone)
	finder.Diary = &schedule.Diary{}
	for i := range zoned.days {
		for range finder.Free(&zoned.days[i], r.startsOn(b, &zoned.days[i], zoned.today)) {
			return true
		}
	}
	return false
}
