package broker

import (
	"cmp"
	"errors"
	"time"

	"github.com/intenthub/intenthub/internal/domain/money"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// criteria is an intent's days, hours, budget and party, as numbers.
type criteria struct {
	dates    schedule.Dates
	from, to schedule.Clock // bounds on the start
	at       schedule.Clock // the wanted start, if timed
	timed    bool
	budget   money.Amount
	people   int
}

func newCriteria(intent *marketv1.Intent) (criteria, error) {
	var c criteria
	var errs [6]error
	c.dates.First, errs[0] = schedule.ParseDate(intent.GetDate())
	c.dates.Last, errs[1] = schedule.ParseDate(cmp.Or(intent.GetDateTo(), intent.GetDate()))
	c.from, errs[2] = schedule.ParseClock(cmp.Or(intent.GetTimeFrom(), "00:00"))
	c.to, errs[3] = schedule.ParseClock(cmp.Or(intent.GetTimeTo(), "24:00"))
	c.at, errs[4] = schedule.ParseClock(cmp.Or(intent.GetTime(), "00:00"))
	c.budget = unlimited
	if intent.GetMaxPrice() != nil {
		c.budget, errs[5] = money.Parse(intent.GetMaxPrice().GetAmount())
	}
	c.people = max(1, int(intent.GetPeople()))
	c.timed = intent.GetTime() != ""
	if c.to <= c.from { // "from 22 to 2": the rest belongs to a day that was not asked for
		c.to = schedule.EndOfDay
	}
	return c, errors.Join(errs[:]...)
}

// hours is when a visit may start on a day.
func (c *criteria) hours(day *schedule.Day) schedule.Span {
	return schedule.Span{Start: day.At(c.from), End: day.At(c.to)}
}

// lateness is how badly a start suits: its seconds from the wanted time of day
// or, without one, its days after the first. Zero cannot be bettered.
func (c *criteria) lateness(day *schedule.Day, start int64) int64 {
	if !c.timed {
		return int64(day.Date - c.dates.First)
	}
	off := start - day.At(c.at)
	return max(off, -off)
}

// calendar works out a run of days once for each zone that asks.
type calendar struct {
	dates schedule.Dates
	now   time.Time
	zones map[*time.Location]*zonedDays
}

type zonedDays struct {
	today schedule.Date
	days  []schedule.Day
}

func newCalendar(dates schedule.Dates, now time.Time) *calendar {
	return &calendar{dates: dates, now: now, zones: map[*time.Location]*zonedDays{}}
}

func (c *calendar) in(zone *time.Location) *zonedDays {
	zoned := c.zones[zone]
	if zoned == nil {
		zoned = &zonedDays{today: schedule.DateOf(c.now.In(zone))}
		for date := c.dates.First; date <= c.dates.Last; date++ {
			zoned.days = append(zoned.days, schedule.NewDay(zone, date))
		}
		c.zones[zone] = zoned
	}
	return zoned
}
