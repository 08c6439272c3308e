package when

import (
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/services/intent/parser/grammar"
)

// relative reads a day that is counted from another.
func (r *reader) relative() (Days, bool) {
	if !r.Opens(relativeOpeners) {
		return Days{}, false
	}
	return grammar.Longest(&r.Cursor, r.distanceFromDay, r.dayThenDistance, r.weekdayBesideHoliday, r.weekdaysHence, r.weekLater)
}

// distanceFromDay reads "a week on Friday" and "dzień przed wigilią", but not
// "twice a week from Monday" or "for two days from Monday".
func (r *reader) distanceFromDay() (Days, bool) {
	before := r.At - 1
	_ = r.Skip(grammar.Ahead) || r.Skip(grammar.The)
	bare := r.Sees(grammar.Unit)
	length, ok := r.duration()
	if !ok || length.unit < minutesPerDay || length.unit == minutesPerMonth || r.measuresLength(before, bare) {
		return Days{}, false
	}
	english := r.Language(r.At-1) == grammar.English
	distance := schedule.Date(length.minutes() / minutesPerDay)
	switch {
	case bare && english && distance > 1: // "the week before Easter" is all of it.
		return Days{}, false
	case r.Sees(grammar.To) && r.Skip(grammar.Before):
		distance = -distance
	case r.Skip(grammar.Past):
	case bare && distance == 1, !r.Skip(grammar.From) && (!english || distance%7 != 0 || !r.Skip(grammar.On)):
		return Days{}, false
	}
	from, ok := grammar.Longest(&r.Cursor, r.single, r.holiday)
	return day(from.First + distance), ok && !from.Impossible && from.First == from.Last
}

// dayThenDistance reads "od jutra za tydzień" and "jutro za dwa tygodnie".
func (r *reader) dayThenDistance() (Days, bool) {
	if !r.Skip(grammar.From) && !r.Sees(grammar.DayAway) {
		return Days{}, false
	}
	from, ok := r.single()
	if !ok || from.Impossible || from.First != from.Last || !r.Skip(grammar.Ahead) {
		return Days{}, false
	}
	length, ok := r.duration()
	return day(from.First + schedule.Date(length.minutes()/minutesPerDay)), ok && length.unit == minutesPerWeek
}

// measuresLength reports whether a word makes the duration after it say how long or how often.
func (r *reader) measuresLength(at int, bare bool) bool {
	return r.Has(at, grammar.Measure) || r.Has(at, grammar.Unit) || r.Has(at, grammar.On) || r.Has(at, grammar.From) || r.Has(at, grammar.Of) ||
		r.Has(at, grammar.Currency) || bare && (!r.Breaks(at) || r.Has(at, grammar.Common))
}

// weekdayBesideHoliday reads "the Friday before Christmas" and "drugi wtorek po Wielkanocy".
func (r *reader) weekdayBesideHoliday() (Days, bool) {
	nth, _ := grammar.Try(&r.Cursor, r.nth)
	r.Skip(grammar.The)
	weekday, ok := r.Take(grammar.Weekday)
	after := r.Skip(grammar.Past)
	if !ok || !after && !r.Skip(grammar.Before) {
		return Days{}, false
	}
	holiday, ok := r.holiday()
	further := schedule.Date(7 * max(nth-1, 0))
	if after {
		return day(weekdayFrom(holiday.Last+1, weekday) + further), ok
	}
	return day(weekdayFrom(holiday.First-7, weekday) - further), ok
}

// weekdaysHence reads "three Fridays from now".
func (r *reader) weekdaysHence() (Days, bool) {
	const most = 52
	count, _ := r.Number()
	weekday, ok := r.Take(grammar.Weekday)
	if direction, _ := r.Take(grammar.Hence); !ok || direction <= 0 || count < 1 || count > most {
		return Days{}, false
	}
	return day(weekdayFrom(r.today+1, weekday) + schedule.Date(7*(count-1))), true
}

// weekLater reads "the Friday after next" and "tomorrow week".
func (r *reader) weekLater() (Days, bool) {
	days, ok := grammar.Longest(&r.Cursor, r.weekday, r.weekOrWeekend, r.dayAway)
	if !ok {
		return Days{}, false
	}
	if r.Skip(grammar.AfterNext) {
		ok = !r.Sees(grammar.Unit, grammar.Weekday, grammar.Weekend)
	} else {
		unit, _ := r.Take(grammar.Unit)
		ok = unit == minutesPerWeek && r.Language(r.At-1) == grammar.English && !r.Sees(grammar.AfterNext, grammar.Of)
	}
	return Days{First: days.First + 7, Last: days.Last + 7}, ok
}
