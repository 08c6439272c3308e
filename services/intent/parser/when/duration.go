package when

import (
	"time"

	"github.com/intenthub/intenthub/internal/schedule"
	"github.com/intenthub/intenthub/services/intent/parser/grammar"
)

// The values of [grammar.Unit].
const (
	minutesPerDay   = 24 * 60
	minutesPerWeek  = 7 * minutesPerDay
	minutesPerMonth = 30 * minutesPerDay
)

type duration struct{ hundredths, unit int }

// after counts days and months on the calendar, and anything shorter on a stopwatch.
func (d duration) after(now time.Time) time.Time {
	minutes := d.hundredths * d.unit / 100
	switch {
	case d.unit == minutesPerMonth && d.hundredths%100 == 0:
		later := now.AddDate(0, d.hundredths/100, 0)
		if later.Day() != now.Day() { // That month is too short: take its last day.
			later = later.AddDate(0, 0, -later.Day())
		}
		return later
	case d.unit >= minutesPerDay:
		return now.AddDate(0, 0, minutes/minutesPerDay)
	}
	return now.Add(time.Duration(minutes) * time.Minute)
}

// duration reads "3 dni", "tydzień", "half an hour" or "2 and a half hours".
func (r *reader) duration() (duration, bool) {
	const most = 1000 * 100
	r.Skip(grammar.Around)
	r.Skip(grammar.Article)
	amount, counted := r.Hundredths()
	if counted {
		r.Skip(grammar.And)
		r.Skip(grammar.Article)
	}
	if fraction, ok := r.Take(grammar.Fraction); ok {
		amount += fraction
		r.Skip(grammar.Article)
	} else if !counted {
		amount = 100
	}
	unit, ok := r.Take(grammar.Unit)
	return duration{amount, unit}, ok && amount <= most
}

// ahead reads a distance from now: "za 3 dni", "in half an hour", "a week from
// today". One shorter than a day gives a time as well.
func (r *reader) ahead() (reading, bool) {
	forward := r.Skip(grammar.Ahead)
	// "in week 3" and "in hours" count nothing, where Polish says "za tydzień".
	bare := r.Sees(grammar.Unit) && r.Language(r.At) == grammar.English
	length, ok := r.duration()
	if !ok || bare {
		return reading{}, false
	}
	switch direction, ok := r.Take(grammar.Hence); {
	case direction < 0:
		return reading{}, true
	case !ok && !forward:
		return reading{}, false
	}
	then := length.after(r.now)
	found := reading{hasDays: true, days: ranked{Days: day(schedule.DateOf(then))}}
	found.days.weekly = length.unit%minutesPerWeek == 0
	if length.unit < minutesPerDay {
		found.hours = hours{bound: exactly, start: clock{hour: then.Hour(), minute: then.Minute(), literal: true}}
	}
	return found, true
}
