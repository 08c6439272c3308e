package when

import (
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/services/intent/parser/grammar"
)

// Values of [grammar.MonthPart].
const middleThird, lastThird = 2, 3

// nthOfMonth reads "the first Tuesday of October", "ostatni weekend czerwca"
// and "ostatniego marca". A week counts only if the month has all of it.
func (r *reader) nthOfMonth() (Days, bool) {
	const mostWeeks = 5
	start := r.At
	nth, ok := r.nth()
	if !ok {
		return Days{}, false
	}
	weekday, length, ok := r.stretch()
	if !ok && (nth > 0 || !r.Sees(grammar.Month) || r.Language(r.At) != grammar.Polish) {
		return Days{}, false
	}
	pick := func(month Days) Days { return month.nth(nth, weekday, length) }
	days, found := grammar.Try(&r.Cursor, func() (Days, bool) { return r.inMonth(pick) })
	if found || weekday == 0 || nth > mostWeeks || r.introduced(start) {
		return days, found
	}
	return r.inMonthNearby(pick)
}

// inMonthNearby takes the month from elsewhere in the sentence: "first Monday at 11 in March".
func (r *reader) inMonthNearby(pick func(month Days) Days) (Days, bool) {
	const reach = 8
	end := r.At
	for at := max(0, end-reach); at < end+reach; at++ {
		if r.Has(at, grammar.MonthAlone) && r.Has(at-1, grammar.Of) {
			r.At = at
			days, ok := r.inMonth(pick)
			r.At = end
			return days, ok
		}
	}
	return Days{}, false
}

// monthAlone reads "w marcu" and "next month". An English name needs a word
// before it, since it may be a verb or a person: "May I", "April said".
func (r *reader) monthAlone() (Days, bool) {
	start := r.At
	shift, shifted := r.Find(start, grammar.Shift)
	genitive := r.Sees(grammar.Month) && !r.Sees(grammar.Common) && r.Language(start) == grammar.Polish &&
		(r.Has(start-1, grammar.Weekday) || r.Has(start-1, grammar.Weekend)) // "w któryś weekend maja"
	if shifted == 0 && !r.Sees(grammar.MonthAlone) && !genitive || shift < 0 || r.tellsStory(start) {
		return Days{}, false
	}
	if r.Has(start+shifted, grammar.MonthAlone) {
		r.At += shifted
	}
	introduced := shifted > 0 || r.Has(start-1, grammar.Of) || r.Has(start-1, grammar.On) || r.Has(start-1, grammar.Or)
	apart := r.Breaks(start-1) && !r.Has(start-1, grammar.Ahead) && !r.Has(start-1, grammar.Shift) && !r.Has(start-1, grammar.Title)
	days, ok := r.inMonth(func(month Days) Days { return month })
	closed := r.At == len(r.Tokens) || r.Text(r.At) == ","
	return days, ok && (introduced || apart && (closed || r.Language(start) == grammar.Polish))
}

// comingMonth reads the month of "od marca". One that is far off has more likely passed.
func (r *reader) comingMonth() (Days, bool) {
	const furthest = 6 * 30
	if !r.Sees(grammar.Month) || r.Sees(grammar.Common) || r.tellsStory(r.At) {
		return Days{}, false
	}
	days, ok := r.inMonth(func(month Days) Days { return month })
	return days, ok && r.today < days.First && days.First < r.today+furthest
}

// halfOfMonth reads "w drugiej połowie marca" and "the first half of May".
func (r *reader) halfOfMonth() (Days, bool) {
	const daysInHalf, half = 15, 50
	nth, ok := r.nth()
	if !ok || nth != 1 && nth != 2 {
		return Days{}, false
	}
	third, _ := r.Take(grammar.MonthPart)
	fraction, _ := r.Take(grammar.Fraction)
	if third != middleThird && fraction != half {
		return Days{}, false
	}
	return r.inMonth(func(month Days) Days {
		if nth == 1 {
			return month.between(month.First, month.First+daysInHalf-1)
		}
		return month.From(month.First + daysInHalf)
	})
}

// nth reads a place in a series. One counted from the end is negative.
func (r *reader) nth() (int, bool) {
	r.Skip(grammar.The)
	if earlier, ok := r.Take(grammar.Final); ok {
		return -1 - earlier, true
	}
	if number, width := r.Digits(); width > 0 {
		return number, number > 0 && r.Suffix(grammar.DaySuffix)
	}
	if number, ok := r.Take(grammar.Ordinal); ok {
		return number, true
	}
	return r.Take(grammar.HourWord)
}

// stretch reads what a month is counted in. It gives the weekday on which that
// starts, or 0 for any, and its length in days.
func (r *reader) stretch() (weekday, length int, ok bool) {
	const monday, saturday = 1, 6
	weekday, ok = r.Take(grammar.Weekday)
	if ok {
		return weekday, 1, true
	}
	if r.Skip(grammar.Weekend) {
		return saturday, 2, true
	}
	unit, _ := r.Find(r.At, grammar.Unit)
	if unit == minutesPerWeek {
		return monday, 7, r.Skip(grammar.Unit)
	}
	return 0, 1, unit == minutesPerDay && r.Skip(grammar.Unit)
}

// nth picks one of the stretches that fit in the days.
func (d Days) nth(nth, weekday, length int) Days {
	first, last, step := d.First, d.Last-schedule.Date(length-1), schedule.Date(1)
	if weekday != 0 {
		first, last, step = weekdayFrom(first, weekday), weekdayFrom(last-6, weekday), 7
	}
	start := first + schedule.Date(nth-1)*step
	if nth < 0 {
		start = last + schedule.Date(nth+1)*step
	}
	if start > last {
		return Days{Impossible: true}
	}
	return Days{First: start, Last: start + schedule.Date(length-1)}
}

// partOfMonth reads a third of a month: "mid April", "pod koniec miesiąca".
func (r *reader) partOfMonth() (Days, bool) {
	const daysInThird = 10
	r.Skip(grammar.The)
	third, ok := r.Take(grammar.MonthPart)
	if !ok {
		return Days{}, false
	}
	return r.inMonth(func(days Days) Days {
		days.First += schedule.Date(third-1) * daysInThird
		if third < lastThird {
			days.Last = days.First + daysInThird - 1
		}
		return days
	})
}

// inMonth reads a month and picks days from it. Without a year, it is the first
// such month in which they are not past.
func (r *reader) inMonth(pick func(month Days) Days) (Days, bool) {
	r.Skip(grammar.Of)
	w, ok := grammar.Try(&r.Cursor, r.month)
	if !ok {
		if unit, _ := r.Take(grammar.Unit); unit != minutesPerMonth {
			return Days{}, false
		}
	}
	if w.year != 0 {
		return pick(wholeMonth(w.year, w.month)), true
	}
	month, step := w.month, 12
	if month == 0 {
		month, step = int(r.now.Month()), 1
	}
	if days := pick(wholeMonth(r.now.Year(), month)); days.Last >= r.today {
		return days, true
	}
	return pick(wholeMonth(r.now.Year(), month+step)), true
}

func wholeMonth(year, month int) Days {
	first, _ := dateOf(year, month, 1)
	next, _ := dateOf(year, month+1, 1)
	return Days{First: first, Last: next - 1, monthly: true}
}
