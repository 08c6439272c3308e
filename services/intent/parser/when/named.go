package when

import (
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/domain/words"
	"github.com/intenthub/intenthub/services/intent/parser/grammar"
)

// days reads any mention of days, with the rank that its wording gives it.
func (r *reader) days() (ranked, bool) {
	return grammar.Longest(&r.Cursor, r.firm, r.loose, r.bounded)
}

type ranked struct {
	Days
	rank grammar.Rank
}

func (r *reader) firm() (ranked, bool) {
	if !r.Opens(firmOpeners) {
		return ranked{}, false
	}
	days, ok := grammar.Longest(&r.Cursor, r.recurring, r.dateRange, r.dateList, r.thisOrNext, r.dayRange, r.single, r.relative)
	return ranked{Days: days}, ok
}

func (r *reader) loose() (ranked, bool) {
	if !r.Opens(looseOpeners) {
		return ranked{}, false
	}
	days, ok := grammar.Longest(&r.Cursor, r.holiday, r.soon, r.within, r.daysAhead, r.partOfMonth, r.halfOfMonth, r.partOfWeek, r.monthAlone)
	return ranked{days, grammar.Loose}, ok
}

func (r *reader) single() (Days, bool) {
	if !r.Opens(dayOpeners) {
		return Days{}, false
	}
	return grammar.Longest(&r.Cursor, r.calendarDay, r.nthOfMonth, r.dayAway, r.weekday, r.weekOrWeekend)
}

func (r *reader) calendarDay() (Days, bool) {
	w, ok := r.date()
	if !ok {
		return Days{}, false
	}
	return w.resolve(r.now), true
}

func (r *reader) dayAway() (Days, bool) {
	away, ok := r.Take(grammar.DayAway)
	return day(r.today + schedule.Date(away)), ok
}

// weekday is the next one after today, or that of the next or last calendar week.
func (r *reader) weekday() (Days, bool) {
	if r.Sees(grammar.NoWeekday) {
		return Days{}, false
	}
	shift, shifted := r.Take(grammar.Shift)
	weekday, ok := r.Take(grammar.Weekday)
	if !ok {
		weekday, ok = r.shortWeekday(shifted)
	}
	date := r.today.Monday() + schedule.Date(7*shift+weekday-1)
	if shift == 0 && date <= r.today {
		date += 7
	}
	return Days{First: date, Last: date, floating: shift == 0, pinned: shifted, weekdays: 1 << weekday}, ok
}

// shortWeekday tells "on sat" from "I sat on it" and "in the sun".
func (r *reader) shortWeekday(shifted bool) (int, bool) {
	before := r.At - 1
	weekday, ok := r.Take(grammar.WeekAbbr)
	prose := r.Has(before, grammar.The) || r.Has(before, grammar.Common) || r.Sees(grammar.On) || !r.AtBreak() && !r.SeesDigits()
	return weekday, ok && (shifted || r.Has(before, grammar.On) || !prose)
}

func (r *reader) weekOrWeekend() (Days, bool) {
	r.Skip(grammar.The)
	if away, ok := r.Take(grammar.WeekAway); ok {
		return week(r.today + schedule.Date(7*away)), true
	}
	shift, shifted := r.Take(grammar.Shift)
	days := week(r.today + schedule.Date(7*shift))
	if r.Skip(grammar.Weekend) {
		days.First, days.floating = days.Last-1, shift == 0
		days.pinned, days.weekdays = shifted, weekend
		if !shifted && r.today == days.Last {
			days = days.shifted(7)
		}
		return days, true
	}
	unit, _ := r.Take(grammar.Unit)
	return days, shifted && unit == minutesPerWeek
}

// partOfWeek reads "early next week" and "pod koniec tygodnia".
func (r *reader) partOfWeek() (Days, bool) {
	r.Skip(grammar.The)
	third, ok := r.Take(grammar.MonthPart)
	if !ok {
		return Days{}, false
	}
	whole, shifted, ok := r.weekOfPart()
	days := whole.on([...]weekdaySet{1: weekStart, 2: weekMiddle, 3: weekEnding}[third])
	if !shifted && days.Last < r.today {
		days = days.shifted(7)
	}
	return days, ok
}

// weekOfPart reads the "of next week" that follows a part of it.
func (r *reader) weekOfPart() (days Days, shifted, ok bool) {
	r.Skip(grammar.Of)
	r.Skip(grammar.The)
	shift, shifted := r.Take(grammar.Shift)
	unit, _ := r.Take(grammar.Unit)
	return week(r.today + schedule.Date(7*shift)), shifted, unit == minutesPerWeek
}

// endOfWeek reads the deadline of "do końca tygodnia".
func (r *reader) endOfWeek() (Days, bool) {
	r.Skip(grammar.The)
	if third, _ := r.Take(grammar.MonthPart); third != lastThird {
		return Days{}, false
	}
	whole, _, ok := r.weekOfPart()
	return day(whole.Last), ok
}

// holiday passes over an English name that describes a noun: "Christmas lights".
func (r *reader) holiday() (Days, bool) {
	start := r.At
	days, ok := r.holidayName()
	if !ok || r.At > start+1 || r.At == len(r.Tokens) || r.Language(start)&grammar.English == 0 {
		return days, ok
	}
	next := r.Tokens[r.At]
	return days, next.Kind != words.Word || next.Capital || r.Tagged(r.At) && !r.Sees(grammar.Occasion)
}

func (r *reader) holidayName() (Days, bool) {
	if code, ok := r.Take(grammar.Holiday); ok {
		return written{day: code % 100, month: code / 100, year: r.optionalYear()}.resolve(r.now), true
	}
	away, ok := r.Take(grammar.Easter)
	if !ok {
		return Days{}, false
	}
	if year := r.optionalYear(); year != 0 {
		return day(schedule.Easter(year) + schedule.Date(away)), true
	}
	date := schedule.Easter(r.now.Year()) + schedule.Date(away)
	if date < r.today {
		date = schedule.Easter(r.now.Year()+1) + schedule.Date(away)
	}
	return day(date), true
}

// optionalYear is zero, and reads nothing, where no year follows.
func (r *reader) optionalYear() int {
	start := r.At
	if year, ok := r.year(); ok {
		return year
	}
	r.At = start
	return 0
}

func (r *reader) soon() (Days, bool) {
	more, ok := r.Take(grammar.Soon)
	if !ok && !r.Has(r.At-1, grammar.On) && r.Skip(grammar.Now) {
		ok = r.Clause(r.At-1).To <= r.At+1 && r.AtBreak() && r.asksForNow(r.Lead(r.At-1))
	}
	return Days{First: r.today, Last: r.today + schedule.Date(more)}, ok
}

func (r *reader) within() (Days, bool) {
	if !r.Skip(grammar.Within) {
		return Days{}, false
	}
	length, ok := r.duration()
	return Days{First: r.today, Last: schedule.DateOf(length.after(r.now))}, ok
}

// bounded reads a period with one end open: "by Friday", "po 15 maja", "od
// poniedziałku". What has lasted since a day, and a far deadline other than
// "by the end of the month", ask for no day.
func (r *reader) bounded() (ranked, bool) {
	start := r.At
	if r.Sees(grammar.Deadline) && !r.earlier.Days.Empty() && r.Follows(start, grammar.Return) {
		return ranked{}, false
	}
	if !r.Skip(grammar.Since, grammar.From, grammar.After, grammar.Before) && (!r.Sees(grammar.Deadline) || !r.Skip(grammar.Until)) {
		return ranked{}, false
	}
	days, ok := grammar.Longest(&r.Cursor, r.single, r.holiday, r.partOfMonth, r.endOfWeek, r.comingMonth)
	if !ok || days.Impossible {
		return ranked{}, false
	}
	switch {
	case r.Has(start, grammar.Since), r.Has(start, grammar.From) && r.lasting(start, days):
		return ranked{rank: ignored}, true
	case r.Has(start, grammar.From), r.Has(start, grammar.After) && r.Has(start, grammar.Negation):
		return ranked{days, grammar.Loose}, true
	case r.Has(start, grammar.After):
		return ranked{Days{First: days.Last + 1, Last: days.Last + MaxDays}, grammar.Loose}, true
	case r.Has(start, grammar.To) && !r.Has(start, grammar.Deadline): // "before", unlike "by", leaves the day out
		days.Last = days.First - 1
	}
	endsThisMonth := days.monthly && days.Last.UTC().Month() == r.now.Month() && days.Last.UTC().Year() == r.now.Year()
	if days.Last >= r.today+MaxDays && !endsThisMonth {
		return ranked{rank: ignored}, true
	}
	return ranked{Days{First: r.today, Last: days.Last}, grammar.Loose}, true
}

func (r *reader) lasting(at int, since Days) bool {
	return since.Last < r.today || r.Holds(r.Clause(at), grammar.Symptom)
}
