package schedule

import (
	"fmt"
	"strings"
	"time"
)

const (
	// SecondsPerDay is the length of a day without a clock change.
	SecondsPerDay = 24 * 60 * 60
	// EndOfDay is 24:00.
	EndOfDay Clock = 24 * 60
)

// Date is a calendar day, counted from 1970-01-01.
type Date int

// ParseDate reads YYYY-MM-DD.
func ParseDate(text string) (Date, error) {
	midnight, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return 0, fmt.Errorf("%q is not a date such as 2027-05-04", text)
	}
	return DateOf(midnight), nil
}

// DateOf is the day that a time falls on, in its own zone.
func DateOf(t time.Time) Date {
	year, month, day := t.Date()
	return Date(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / SecondsPerDay)
}

// UTC is the day's midnight in UTC, for writing it out.
func (d Date) UTC() time.Time { return time.Unix(int64(d)*SecondsPerDay, 0).UTC() }

// Weekday is the day of the week.
func (d Date) Weekday() time.Weekday { return d.UTC().Weekday() }

// Monday is the first day of the date's week.
func (d Date) Monday() Date { return d - Date(d.Weekday()+6)%7 }

func (d Date) String() string { return d.UTC().Format(time.DateOnly) }

// Dates is a run of days, both ends included.
type Dates struct {
	First, Last Date
}

// Span runs from the first day's start to the last day's end in a zone.
func (d Dates) Span(zone *time.Location) Span {
	return Span{Start: NewDay(zone, d.First).Span().Start, End: NewDay(zone, d.Last).Span().End}
}

// ParseDates reads one date, or two joined by "..".
func ParseDates(text string) (Dates, error) {
	from, to, ranged := strings.Cut(text, "..")
	if !ranged {
		to = from
	}
	first, err := ParseDate(strings.TrimSpace(from))
	if err != nil {
		return Dates{}, err
	}
	last, err := ParseDate(strings.TrimSpace(to))
	if err != nil {
		return Dates{}, err
	}
	if last < first {
		return Dates{}, fmt.Errorf("%q ends before it begins", text)
	}
	return Dates{first, last}, nil
}

// Clock is a wall-clock time, in minutes after midnight. Past [EndOfDay] it
// runs on into the next day.
type Clock int

// ParseClock reads HH:MM or H:MM, up to 24:00.
func ParseClock(text string) (Clock, error) {
	if text == "24:00" {
		return EndOfDay, nil
	}
	clock, err := time.Parse("15:04", text)
	if err != nil {
		return 0, fmt.Errorf("%q is not a time from 00:00 to 24:00", text)
	}
	return Clock(clock.Hour()*60 + clock.Minute()), nil
}

// Shift is one opening period. It belongs to the day on which it opens.
type Shift struct {
	Open, Close Clock
}

func (c Clock) String() string { return fmt.Sprintf("%02d:%02d", c/60, c%60) }

// String gives the shift as the catalogue writes it.
func (s Shift) String() string {
	if s.Close > EndOfDay {
		s.Close -= EndOfDay
	}
	return s.Open.String() + "-" + s.Close.String()
}

// ParseShift reads "09:00-17:00". One that closes before it opens passes midnight.
func ParseShift(text string) (Shift, error) {
	from, to, ok := strings.Cut(strings.Replace(text, "–", "-", 1), "-")
	if !ok {
		return Shift{}, fmt.Errorf("%q is not a period such as 09:00-17:00", text)
	}
	opens, err := ParseClock(strings.TrimSpace(from))
	if err != nil {
		return Shift{}, err
	}
	closes, err := ParseClock(strings.TrimSpace(to))
	switch {
	case err != nil:
		return Shift{}, err
	case opens == closes || opens == EndOfDay:
		return Shift{}, fmt.Errorf("%q is ambiguous: a day starts at 00:00, and a whole day is 00:00-24:00", text)
	case closes < opens:
		closes += EndOfDay
	}
	return Shift{opens, closes}, nil
}
