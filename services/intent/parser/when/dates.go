package when

import (
	"time"

	"github.com/intenthub/intenthub/internal/domain/words"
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

// numericDate reads the day first, unless only the month can be: "3/25/2027".
// Without a year, a dash makes a range instead.
func (r *reader) numericDate() (w written, ok bool) {
	start := r.At
	w.day, _ = r.Digits()
	if w.day < 1 || w.day > 31 {
		return w, false
	}
	for _, separator := range separators {
		month, monthWidth := r.Joined(separator)
		if monthWidth == 0 {
			continue
		}
		year, width := r.Joined(separator)
		w.month, w.year = month, year
		if width == 2 {
			w.year += 2000
		}
		whole := width == 2 || width == 4
		short := width == 0 && separator != dash && !r.Counted() && (monthWidth == 2 || r.standsAsDate(start, w))
		if separator == slash && month > 12 && month <= 31 && (width == 4 || start == 0 && r.At == len(r.Tokens)) {
			w.day, w.month = month, w.day
		}
		r.Skip(grammar.YearWord)
		return w, w.month >= 1 && w.month <= 12 && (whole || short)
	}
	return w, false
}

// standsAsDate tells a date with a month of one digit from an address ("Długa
// 4/7"), an engine ("1.9 tdi") and a size ("rura 3/4").
func (r *reader) standsAsDate(start int, w written) bool {
	before := start - 1
	switch {
	case before >= 0 && r.Tokens[before].Capital && !r.Named(before) && !r.Tagged(before):
		return false
	case w.day > 3, r.Has(before, grammar.On), r.Has(before, grammar.Weekday), r.Has(before, grammar.From), r.Has(before, grammar.Until):
		return true
	}
	return r.AtBreak() && (before < 0 || r.Tokens[before].Kind == words.Mark || r.Named(before) && r.Text(start+1) == slash)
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
	start := r.At
	number, ok := r.dayNumber()
	if !ok || r.Sees(grammar.Common) && (r.introduced(start) || r.Has(start-1, grammar.After)) { // "o 16 się da" is not in August.
		return written{}, false
	}
	_ = r.Mark(dot) || r.Glued() && r.Mark(dash)
	r.Skip(grammar.Of)
	w, ok := grammar.Longest(&r.Cursor, r.month, r.numeralMonth)
	w.day = number
	return w, ok
}

// numeralMonth tells "16 V" and "3.X.2027" from "16V" and "2 x 50".
func (r *reader) numeralMonth() (w written, ok bool) {
	at := r.At
	w.month, ok = r.Take(grammar.Numeral)
	if !ok {
		return w, false
	}
	w.year, ok = grammar.Try(&r.Cursor, r.year)
	return w, ok || r.Tokens[at].Capital && (!r.Tokens[at].Glued || r.Text(at-1) == dot) && !r.SeesDigits()
}

func (r *reader) monthThenDay() (w written, ok bool) {
	const longestShortForm = 4
	at := r.At
	w.month, ok = r.Take(grammar.Month)
	if !ok || r.Has(at, grammar.Common) {
		return w, false
	}
	if r.Language(at)&grammar.English != 0 && len(r.Text(at)) <= longestShortForm {
		r.Mark(dot)
	}
	w.day, ok = r.dayNumber()
	if !ok || w.day > 31 || r.Counted() || r.Text(r.At) == ":" || r.Sees(grammar.Month, grammar.Meridiem) {
		return w, false
	}
	w.year, _ = grammar.Try(&r.Cursor, r.year)
	return w, true
}

// month reads "March", "marca 2028" or "the next month".
func (r *reader) month() (w written, ok bool) {
	w.month, ok = r.Take(grammar.Month)
	if ok {
		w.year, _ = grammar.Longest(&r.Cursor, r.year, r.shortYear)
		return w, true
	}
	the := r.Skip(grammar.The)
	shift, shifted := r.Take(grammar.Shift)
	if unit, _ := r.Take(grammar.Unit); unit != minutesPerMonth || !shifted && !the {
		return w, false
	}
	if !shifted { // "of the month" is whichever comes.
		return w, true
	}
	first := time.Date(r.now.Year(), r.now.Month()+time.Month(shift), 1, 0, 0, 0, 0, time.UTC)
	return written{month: int(first.Month()), year: first.Year()}, true
}

func (r *reader) year() (int, bool) {
	_ = r.Mark(",") || r.Glued() && (r.Mark(dot) || r.Mark(dash))
	year, _ := r.Digits()
	return year, year >= 1900 && year < 2100 && (r.Skip(grammar.YearWord) || !r.Counted())
}

// shortYear reads the end of "5 May 28". Only a near year that closes the
// message is taken, since the number may be an hour or a price.
func (r *reader) shortYear() (int, bool) {
	const century, furthest = 2000, 2
	r.Mark(",")
	year, width := r.Digits()
	year += century
	r.Skip(grammar.YearWord)
	return year, width == 2 && r.At == len(r.Tokens) && year >= r.now.Year() && year <= r.now.Year()+furthest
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
