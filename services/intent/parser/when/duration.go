package when

import (
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/services/intent/parser/grammar"
)

// The values of [grammar.Unit].
const (
	minutesPerHour  = 60
	minutesPerDay   = 24 * 60
	minutesPerWeek  = 7 * minutesPerDay
	minutesPerMonth = 30 * minutesPerDay
	minutesPerYear  = 12 * minutesPerMonth
)

// fromThisMinute is the value of [grammar.Hence] that keeps the time of day.
const fromThisMinute = 2

type duration struct{ hundredths, unit int }

func (d duration) minutes() int { return d.hundredths * d.unit / 100 }

// after counts days and months on the calendar, and anything shorter on a stopwatch.
func (d duration) after(now time.Time) time.Time {
	minutes := d.minutes()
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
	if !ok || amount > most {
		return duration{}, false
	}
	switch unit {
	case minutesPerYear:
		return duration{12 * amount, minutesPerMonth}, !r.SeesDigits() && !r.Sees(grammar.Shift) // "PIT za rok 2026"
	case minutesPerHour:
		if minutes, ok := grammar.Try(&r.Cursor, r.oddMinutes); ok {
			return duration{amount*minutesPerHour + minutes*100, 1}, true
		}
	}
	return duration{amount, unit}, true
}

// oddMinutes reads what follows whole hours: "and a half", "i 20 minut", the end of "1h30".
func (r *reader) oddMinutes() (int, bool) {
	glued, joined := r.Glued(), r.Skip(grammar.And)
	r.Skip(grammar.Article)
	if fraction, ok := r.Take(grammar.Fraction); ok {
		return fraction * minutesPerHour / 100, joined && fraction < 100
	}
	minutes, ok := r.Number()
	unit, _ := r.Take(grammar.Unit)
	return minutes, ok && minutes < minutesPerHour && (unit == 1 || unit == 0 && glued)
}

// ahead reads a distance from now: "za 3 dni", "in half an hour", "a week from
// today". One shorter than a day gives a time as well.
func (r *reader) ahead() (reading, bool) {
	start := r.At
	if r.Sees(grammar.Soon) { // "za kilka dni" is a period.
		return reading{}, false
	}
	forward := r.Skip(grammar.Ahead)
	after := start == 0 && !forward && r.Language(start) == grammar.English && r.Skip(grammar.Past)
	// "in week 3" and "in hours" count nothing, where Polish says "za tydzień".
	bare := r.Sees(grammar.Unit) && r.Language(r.At) == grammar.English
	length, ok := r.duration()
	if !ok || bare {
		return reading{}, false
	}
	forward = forward || after && r.At == len(r.Tokens) // "after 4 days" tells a story, unless it is all that is said.
	direction, ok := r.Take(grammar.Hence)
	switch {
	case direction < 0, forward && r.Follows(start, grammar.Lapse):
		return reading{}, true
	case !ok && !forward:
		return reading{}, false
	}
	then := length.after(r.now)
	found := reading{hasDays: true, days: ranked{Days: day(schedule.DateOf(then))}}
	found.days.weekly = length.unit%minutesPerWeek == 0
	if length.unit < minutesPerDay || direction == fromThisMinute {
		found.hours = hours{bound: exactly, start: clock{hour: then.Hour(), minute: then.Minute(), literal: true}}
		found.stopwatch = length.unit < minutesPerDay
	}
	return found, true
}
