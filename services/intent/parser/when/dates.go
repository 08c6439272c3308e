package when

import (
	"time"

	"github.com/intenthub/intenthub/internal/schedule"
	"github.com/intenthub/intenthub/services/intent/parser/grammar"
)

// date reads a day of the calendar: "2027-03-09", "9.03", "9 marca", "March 9th", "the 9th".
func (r *reader) date() (written, bool) {
	if !r.Opens(dateOpeners) {
		return written{}, false
	}
	return grammar.Longest(&r.Cursor, r.isoDate, r.numericDate, r.dayThenMonth, r.monthThenDay, r.dayAlone)
}

func (r *reader) isoDate() (written, bool) {
	year, width := r.Digits()
	if width != 4 || year == 0 {
		return written{}, false
	}
	for _, separator := range separators {
		if month, width := r.Joined(separator); width > 0 {
			dayOfMonth, width := r.Joined(separator)
			if month < 1 || month > 12 {
				month, dayOfMonth = 1, 0
			}
			return written{dayOfMonth, month, year}, width > 0
		}
	}
	return written{}, false
}

const dot, slash, dash = ".", "/", "-"

var separators = [...]string{dot, slash, dash}

// numericDate reads the day first. Without a year, a dash makes a range instead,
// and "Długa 4/7" is an address.
func (r *reader) numericDate() (w written, ok bool) {
	afterName := r.At > 0 && r.Tokens[r.At-1].Capital && !r.Named(r.At-1) && !r.Tagged(r.At-1)
	if w.day, _ = r.Digits(); w.day < 1 || w.day > 31 {
		return w, false
	}
	for _, separator := range separators {
		month, monthWidth := r.Joined(separator)
		if monthWidth == 0 {
			continue
		}
		year, width := r.Joined(separator)
		if w.month, w.year = month, year; width == 2 {
			w.year += 2000
		}
		whole := width == 2 || width == 4
		short := width == 0 && separator != dash && !r.Counted() && (monthWidth == 2 || !afterName)
		r.Skip(grammar.YearWord)
		return w, month >= 1 && month <= 12 && (whole || short)
	}
	return w, false
}

// dayNumber reads "9", "9th", "the ninth" or "dziewiątego".
func (r *reader) dayNumber() (int, bool) {
	r.Skip(grammar.The)
	if number, width := r.Digits(); width > 0 {
		r.Suffix(grammar.DaySuffix)
		return number, width <= 2 && number > 0
	}
	return r.Ranked(grammar.Ordinal)
}

func (r *reader) dayThenMonth() (written, bool) {
	number, ok := r.dayNumber()
	if !ok {
		return written{}, false
	}
	r.Mark(dot)
	r.Skip(grammar.Of)
	w, ok := r.month()
	w.day = number
	return w, ok
}

func (r *reader) monthThenDay() (w written, ok bool) {
	if w.month, ok = r.Take(grammar.Month); !ok {
		return w, false
	}
	if w.day, ok = r.dayNumber(); !ok || w.day > 31 || r.Counted() || r.Text(r.At) == ":" || r.Sees(grammar.Month, grammar.Meridiem) {
		return w, false
	}
	w.year, _ = grammar.Try(&r.Cursor, r.year)
	return w, true
}

// month reads "March", "marca 2028" or "the next month".
func (r *reader) month() (w written, ok bool) {
	if w.month, ok = r.Take(grammar.Month); ok {
		w.year, _ = grammar.Try(&r.Cursor, r.year)
		return w, true
	}
	the := r.Skip(grammar.The)
	shift, shifted := r.Take(grammar.Shift)
	if unit, _ := r.Take(grammar.Unit); unit != minutesPerMonth || !shifted && !the {
		return w, false
	}
	first := time.Date(r.now.Year(), r.now.Month()+time.Month(shift), 1, 0, 0, 0, 0, time.UTC)
	return written{month: int(first.Month()), year: first.Year()}, true
}

func (r *reader) year() (int, bool) {
	r.Mark(",")
	year, _ := r.Digits()
	return year, year >= 1900 && year < 2100 && (r.Skip(grammar.YearWord) || !r.Counted())
}

// dayAlone reads a day without its month. In words it must not rank something
// else, as it does in "the first slot" and "drugiego dziecka".
func (r *reader) dayAlone() (written, bool) {
	if number, ok := r.Ranked(grammar.DayWord); ok {
		return written{day: number}, !r.Counted() && (number > 3 || r.AtBreak())
	}
	start := r.At
	introduced := r.Has(start-1, grammar.On)
	the := r.Skip(grammar.The)
	if number, width := r.Digits(); width > 0 {
		marked := r.Suffix(grammar.DaySuffix) || the && introduced && r.AtBreak()
		return written{day: number}, marked && number >= 1 && number <= 31 && !r.Counted()
	}
	number, ok := r.Ranked(grammar.Ordinal)
	closed := r.AtBreak() && !r.Sees(grammar.Cardinal, grammar.Want, grammar.Weekday) && !r.Named(r.At)
	return written{day: number}, ok && !r.Counted() && (the && number > 3 || closed && (introduced || the && start == 0))
}

// dateRange reads two dates that share what one leaves out: "5-8 lipca", "July 13 to 15".
func (r *reader) dateRange() (Days, bool) {
	between := r.Skip(grammar.Between)
	r.Skip(grammar.From)
	if !r.Opens(dateOpeners) {
		return Days{}, false
	}
	first, whole, ok := r.rangeEnd()
	if !ok || !r.rangeLink(between) {
		return Days{}, false
	}
	last, lastWhole, ok := r.rangeEnd()
	if !ok || !whole && !lastWhole || !lastWhole && last.day <= first.day {
		return Days{}, false
	}
	if last.month == 0 && first.day < last.day {
		last.month, last.year = first.month, first.year
	}
	end := last.resolve(r.now)
	if end.Impossible {
		return end, true
	}
	// The range starts on the last such day before its end.
	lookBack := 27
	if first.month != 0 {
		lookBack = 364
	}
	start := first.resolve(r.now.AddDate(0, 0, int(end.Last-r.today)-lookBack))
	return Days{First: start.First, Last: end.Last, Impossible: start.Impossible}, start.First <= end.Last
}

// rangeEnd reads a date, or a bare number that is no date by itself.
func (r *reader) rangeEnd() (w written, whole, ok bool) {
	if w, ok = r.date(); ok {
		return w, true, true
	}
	w.day, ok = r.dayNumber()
	return w, false, ok && w.day <= 31 && !r.Counted() && r.Text(r.At) != ":" && !r.Sees(grammar.Meridiem, grammar.OClock)
}

func (r *reader) rangeLink(between bool) bool {
	return r.Skip(grammar.Until) || between && r.Skip(grammar.And) || r.Dash()
}

// nthOfMonth reads "the first Tuesday of October" and "ostatni dzień marca".
func (r *reader) nthOfMonth() (Days, bool) {
	r.Skip(grammar.The)
	nth, ok := r.Take(grammar.Ordinal)
	if !ok {
		nth, ok = r.Take(grammar.HourWord)
	}
	if !ok && !r.Skip(grammar.Final) {
		return Days{}, false
	}
	weekday, ok := r.Take(grammar.Weekday)
	if !ok {
		if unit, _ := r.Take(grammar.Unit); unit != minutesPerDay {
			return Days{}, false
		}
	}
	r.Skip(grammar.Of)
	w, ok := r.month()
	if !ok {
		return Days{}, false
	}
	if w.year != 0 {
		return nthDay(w.year, w.month, nth, weekday), true
	}
	if days := nthDay(r.now.Year(), w.month, nth, weekday); days.First >= r.today {
		return days, true
	}
	return nthDay(r.now.Year()+1, w.month, nth, weekday), true
}

// nthDay counts a month's days, or those of one weekday. An nth of 0 is the last.
func nthDay(year, month, nth, weekday int) Days {
	var matching []schedule.Date
	for number := 1; number <= 31; number++ {
		if date, ok := dateOf(year, month, number); ok && (weekday == 0 || int(date.Weekday()) == weekday%7) {
			matching = append(matching, date)
		}
	}
	switch {
	case nth == 0:
		return day(matching[len(matching)-1])
	case nth <= len(matching):
		return day(matching[nth-1])
	}
	return Days{Impossible: true}
}
