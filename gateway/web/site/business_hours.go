package site

import (
	"strings"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
)

// daysOfHours is how many days' opening hours a page gives, from today.
const daysOfHours = 14

// openingHours is when anyone at a business really works, over the coming days.
type openingHours struct {
	IsOpen bool
	// Status says whether it is open now, and when that changes.
	Status string
	Days   []openDay
}

// openDay has no periods if the business is closed.
type openDay struct {
	date    schedule.Date
	periods []schedule.Span

	Name string
	// Hours has each period in words.
	Hours []string
	// IsHoliday is set on a statutory day off.
	IsHoliday bool
}

// openingHours is nil for an own agent that names none.
func (b *businessRequest) openingHours() *openingHours {
	plan := &b.business.Schedule
	if b.business.Agent != nil && b.business.Hours == nil {
		return nil
	}
	hours := new(openingHours)
	all := plan.OpeningHours(schedule.NewDay(plan.Zone, b.today-1)) // yesterday's may not have ended
	for date := b.today; date < b.today+daysOfHours; date++ {
		day := schedule.NewDay(plan.Zone, date)
		open := openDay{date: date, periods: plan.OpeningHours(day), Name: b.locale.Day(date.UTC()), IsHoliday: schedule.IsHoliday(date)}
		for _, period := range open.periods {
			open.Hours = append(open.Hours, b.writePeriod(period, day))
		}
		hours.Days, all = append(hours.Days, open), append(all, open.periods...)
	}
	hours.IsOpen, hours.Status = b.openStatus(schedule.Union(all))
	return hours
}

// openStatus takes periods that are in order and do not touch.
func (b *businessRequest) openStatus(periods []schedule.Span) (isOpen bool, status string) {
	now := b.now.Unix()
	for _, period := range periods {
		switch {
		case period.End <= now:
			continue
		case period.Start > now:
			return false, b.word("shopfront.closed-until", b.writeOpening(period.Start))
		case period.End-now < schedule.SecondsPerDay:
			return true, b.word("shopfront.open-until", b.closingClock(period.End))
		default:
			return true, b.word("shopfront.open-now")
		}
	}
	return false, b.word("shopfront.closed-now")
}

// writeOpening gives "dziś o 09:00", "jutro o 09:00" or "w czwartek 7 stycznia o 09:00".
func (b *businessRequest) writeOpening(instant int64) string {
	at := b.timeAt(instant)
	switch schedule.DateOf(at) {
	case b.today:
		return b.word("shopfront.today-at", b.clock(instant))
	case b.today + 1:
		return b.word("shopfront.tomorrow-at", b.clock(instant))
	}
	return b.word("shopfront.day-at", b.locale.OnDays(at, at), b.clock(instant))
}

func (b *businessRequest) writePeriod(period schedule.Span, day schedule.Day) string {
	written := b.clock(period.Start) + "–" + b.closingClock(period.End)
	if period.End > day.Span().End {
		return b.word("shopfront.overnight", written)
	}
	return written
}

func (b *businessRequest) timeAt(instant int64) time.Time {
	return time.Unix(instant, 0).In(b.business.Schedule.Zone)
}

func (b *businessRequest) clock(instant int64) string { return b.timeAt(instant).Format("15:04") }

// closingClock writes midnight as 24:00.
func (b *businessRequest) closingClock(instant int64) string {
	return strings.Replace(b.clock(instant), "00:00", "24:00", 1)
}
