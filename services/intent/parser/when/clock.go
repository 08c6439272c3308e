package when

import (
	"github.com/intenthub/intenthub/internal/domain/words"
	"github.com/intenthub/intenthub/services/intent/parser/grammar"
)

// part is a value of [grammar.DayPart], or am or pm.
type part int

const (
	noPart part = iota
	morning
	afternoon
	evening
	night
	forenoon
	afterWork
	afterSchool
	beforeWork
	am
	pm
)

// clock is a time of day as it was said.
type clock struct {
	hour    int
	minute  int // negative in "ten to five"
	part    part
	literal bool // on the 24-hour clock: "07:30"
	evident bool // cannot be any other number
}

// minutes counts from midnight. The clock's own part of the day comes before the
// sentence's; with neither, the hours 1 to 7 are in the afternoon.
func (c clock) minutes(context part) int {
	hour, in := c.hour, c.part
	if in == noPart && !c.literal {
		in = context
	}
	switch {
	case hour > 12 || hour == 0:
	case in == am:
		hour %= 12
	case in == pm, in == afternoon, in == afterWork, in == afterSchool:
		hour = hour%12 + 12
	case in == evening, in == night && hour > 5, in == noPart && !c.literal && hour <= 7:
		hour += 12
	}
	return (hour*60 + c.minute + minutesPerDay) % minutesPerDay
}

// clock reads a time with the part of the day on either side of it.
func (r *reader) clock() (clock, bool) {
	if !r.Opens(clockOpeners) {
		return clock{}, false
	}
	start := r.At
	lead, led := r.Take(grammar.DayPart)
	c, ok := grammar.Longest(&r.Cursor, r.halfHour, r.minutesFirst, r.minutesShort, r.plainClock)
	if !ok || led && !c.evident && (r.Counted() || r.Sees(grammar.Month, grammar.DaySuffix)) {
		return c, false
	}
	if led && c.minute%5 != 0 && r.Text(r.At-2) == dot { // "rano 15.03" has a date.
		return c, false
	}
	if c.hour == 12 && r.saysNoon() {
		c.literal, c.evident = true, true
	} else if trailing, ok := grammar.Try(&r.Cursor, r.trailingPart); ok {
		c.part, c.evident = trailing, true
	} else if (c.evident || r.introduced(start)) && r.shortAM() {
		c.part, c.evident = am, true
	} else if led {
		c.part, c.evident = part(lead), c.evident || r.AtBreak() || r.Language(start) == grammar.English
	}
	return c, true
}

// saysNoon reads the end of "12 noon" and "12 w południe".
func (r *reader) saysNoon() bool {
	_, ok := grammar.Try(&r.Cursor, func() (int, bool) {
		r.Skip(grammar.Of)
		hour, _ := r.Take(grammar.Noon)
		return hour, hour == 12
	})
	return ok
}

// shortAM reads the letter of "at 9a", but not that of a house: "at 9a Mill Road".
func (r *reader) shortAM() bool {
	next := r.At + 1
	house := next < len(r.Tokens) && r.Tokens[next].Kind == words.Word && !r.Tagged(next)
	return r.Glued() && !house && r.Skip(grammar.Article)
}

func (r *reader) trailingPart() (part, bool) {
	if offset, ok := r.Take(grammar.Meridiem); ok {
		if offset == 0 {
			return am, true
		}
		return pm, true
	}
	at := !r.Sees(grammar.DayPart) && r.Sees(grammar.At)
	if !r.Sees(grammar.DayPart) {
		r.Skip(grammar.Of, grammar.At)
		r.Skip(grammar.The)
	}
	value, ok := r.Take(grammar.DayPart)
	return part(value), ok && (!at || part(value) == night) && !r.Has(r.At-1, grammar.DayAway)
}

// plainClock reads an hour and the minutes after it: "9:30", "15h", "seven thirty".
func (r *reader) plainClock() (c clock, ok bool) {
	if hour, ok := r.Take(grammar.Noon); ok {
		return clock{hour: hour, literal: true, evident: hour != 0}, true // "północ" is the north too.
	}
	if c.hour, ok = r.Ranked(grammar.HourWord); ok {
		c.minute, c.evident = grammar.Try(&r.Cursor, r.looseMinutes)
	} else if r.SeesDigits() {
		c, ok = r.digitalClock()
	} else if c.hour, ok = r.Spelt(); ok {
		c.minute, c.evident = grammar.Try(&r.Cursor, r.looseMinutes)
	}
	c.evident = ok && r.oclock() || c.evident
	return c, ok && c.minute < 60 && c.hour*60+c.minute <= minutesPerDay
}

// oclock leaves the "godz." of "12.03 godz. 14" to the number after it.
func (r *reader) oclock() bool {
	start := r.At
	leads := r.Skip(grammar.At) && r.SeesDigits() && !r.Has(r.At+1, grammar.Month)
	r.At = start
	return !leads && r.Skip(grammar.OClock)
}

func (r *reader) digitalClock() (c clock, ok bool) {
	c.literal = r.Text(r.At)[0] == '0'
	hour, width := r.Digits()
	c.hour = hour
	if width > 2 {
		c.hour, c.minute = hour/100, hour%100
		marked := r.Sees(grammar.Meridiem) || width == 4 && r.Sees(grammar.OClock) && r.Language(r.At) == grammar.English
		return c, width <= 4 && marked || width == 4 && c.minute%5 == 0 && (c.literal || r.introduced(r.At-1))
	}
	for _, separator := range [...]string{":", dot, "h"} {
		if minute, width := r.Joined(separator); width > 0 {
			r.Joined(":")
			c.minute, c.evident = minute, separator == ":" || !r.Counted()
			return c, width == 2
		}
	}
	// "15h" is a time, and "2h" a length.
	c.evident = r.Suffix(grammar.HourSuffix) || hour > 7 && r.Glued() && r.Mark("h")
	if !c.evident && r.introduced(r.At-1) {
		c.minute, _ = grammar.Try(&r.Cursor, r.looseMinutes)
	}
	return c, true
}

func (r *reader) introduced(at int) bool {
	return r.EndsAt(at, grammar.At) > 0 || r.EndsAt(at, grammar.Around) > 0
}

// looseMinutes reads minutes that only a space parts from their hour.
func (r *reader) looseMinutes() (int, bool) {
	if r.Skip(grammar.Zero) {
		minute, ok := r.Spelt()
		return minute, ok && minute < 10 || r.Skip(grammar.Zero)
	}
	minute, ok := r.Number()
	_, dated := r.Joined(dot)
	return minute, ok && dated == 0 && minute%5 == 0 && minute != 5 && minute < 60 && !r.Counted() && !r.Sees(grammar.Month, grammar.DaySuffix)
}

// halfHour reads "half past four" and "wpół do piątej".
func (r *reader) halfHour() (clock, bool) {
	offset, ok := r.Take(grammar.HalfHour)
	if !ok {
		return clock{}, false
	}
	return r.offsetFromHour(offset)
}

// minutesFirst reads "quarter to five" and "dwadzieścia po czwartej". Before
// "to", a bare number starts a range unless it cannot: "9 to 11", but "20 to 5".
func (r *reader) minutesFirst() (clock, bool) {
	digits := r.SeesDigits()
	offset, explicit := 15, r.Skip(grammar.Quarter)
	if !explicit {
		offset, _ = r.Number()
		unit, _ := r.Take(grammar.Unit)
		explicit = unit == 1
		if offset == 0 || offset > 30 || !explicit && (unit != 0 || offset%5 != 0) {
			return clock{}, false
		}
	}
	if r.Skip(grammar.Past) {
		return r.offsetFromHour(offset)
	}
	if !r.Skip(grammar.To) {
		return clock{}, false
	}
	c, ok := r.offsetFromHour(-offset)
	return c, ok && (explicit || !digits || offset >= 15 && c.hour <= 12)
}

// minutesShort reads "za dziesięć piąta" and "za kwadrans trzecia".
func (r *reader) minutesShort() (clock, bool) {
	if !r.Skip(grammar.Ahead) {
		return clock{}, false
	}
	offset, ok := 15, r.Skip(grammar.Quarter)
	if !ok {
		offset, ok = r.Number()
	}
	if !ok || offset >= 30 || !r.Sees(grammar.HourWord, grammar.HalfHour) {
		return clock{}, false
	}
	return r.offsetFromHour(-offset)
}

func (r *reader) offsetFromHour(offset int) (clock, bool) {
	if half, _ := r.Find(r.At, grammar.HalfHour); half < 0 && r.Skip(grammar.HalfHour) { // "pięć po wpół do trzeciej"
		offset += half
	}
	c, ok := r.plainClock()
	whole := c.minute == 0 && (c.evident || !r.Counted())
	c.minute, c.evident = offset, true
	return c, ok && whole
}
