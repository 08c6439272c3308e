package broker

import (
	"cmp"
	"errors"
	"time"

	"github.com/intenthub/intenthub/internal/domain/money"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// wish is an intent's days, hours and budget, as numbers.
type wish struct {
	dates    schedule.Dates
	from, to schedule.Clock // bounds on the start
	at       schedule.Clock // the wanted start, if timed
	timed    bool
	budget   money.Amount
}

func newWish(intent *marketv1.Intent) (wish, error) {
	var w wish
	var errs [6]error
	w.dates.First, errs[0] = schedule.ParseDate(intent.GetDate())
	w.dates.Last, errs[1] = schedule.ParseDate(cmp.Or(intent.GetDateTo(), intent.GetDate()))
	w.from, errs[2] = schedule.ParseClock(cmp.Or(intent.GetTimeFrom(), "00:00"))
	w.to, errs[3] = schedule.ParseClock(cmp.Or(intent.GetTimeTo(), "24:00"))
	w.at, errs[4] = schedule.ParseClock(cmp.Or(intent.GetTime(), "00:00"))
	w.budget, errs[5] = money.Parse(cmp.Or(intent.GetMaxPrice().GetAmount(), money.Max.String()))
	w.timed = intent.GetTime() != ""
	if w.to <= w.from { // "from 22 to 2": the rest belongs to a day that was not asked for
		w.to = schedule.EndOfDay
	}
	return w, errors.Join(errs[:]...)
}

// hours is when a visit may start on a day.
func (w *wish) hours(day schedule.Day) schedule.Span {
	return schedule.Span{Start: day.At(w.from), End: day.At(w.to)}
}

// lateness is how badly a start suits: its seconds from the wanted time of day
// or, without one, its days after the first. Zero cannot be bettered.
func (w *wish) lateness(day schedule.Day, start int64) int64 {
	if !w.timed {
		return int64(day.Date - w.dates.First)
	}
	off := start - day.At(w.at)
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
