package schedule

import (
	"time"
	_ "time/tzdata" // zones must not depend on what the machine has installed
)

// Day is a calendar day in a zone. Making one is slow and using it is quick, so
// a round makes each once for all its businesses.
type Day struct {
	Date Date

	// kinds are those of the eve, the day itself and the morrow. Shifts and visits may pass midnight.
	kinds [3]dayKind
	whole Span
	// The zone's offset in seconds, before and after the instant change. It is
	// the only clock change from the eve's midnight to the end of the next day.
	before, after, change int64
}

// offset counts days from a Day.
type offset int

const (
	eve offset = iota - 1
	today
	morrow
)

type dayKind struct {
	weekday time.Weekday
	holiday bool
}

// NewDay works out a day in a zone.
func NewDay(zone *time.Location, date Date) Day {
	kind := func(d Date) dayKind { return dayKind{d.Weekday(), IsHoliday(d)} }
	_, before := (date - 2).UTC().In(zone).Zone()
	latest := (date + 3).UTC().In(zone)
	_, after := latest.Zone()
	change, _ := latest.ZoneBounds()
	day := Day{Date: date, kinds: [3]dayKind{kind(date - 1), kind(date), kind(date + 1)}, before: int64(before), after: int64(after), change: change.Unix()}
	day.whole = Span{day.At(0), day.At(EndOfDay)}
	return day
}

func (d *Day) kind(on offset) dayKind { return d.kinds[on-eve] }

// span is the time of a shift that opens on the day or on a neighbour.
func (d *Day) span(on offset, shift Shift) Span {
	midnight := Clock(on) * EndOfDay
	return Span{d.At(midnight + shift.Open), d.At(midnight + shift.Close)}
}

// At is the first instant, in seconds since the epoch, at which the wall clock
// shows that time or a later one. So 02:30 is the first 02:30 on the night when
// the clocks go back, and 03:00 on the night when they go forward.
func (d Day) At(clock Clock) int64 {
	wall := int64(d.Date)*SecondsPerDay + int64(clock)*60
	if instant := wall - d.before; d.before == d.after || instant < d.change {
		return instant
	}
	return max(wall-d.after, d.change)
}

// Span is the whole day.
func (d Day) Span() Span { return d.whole }

// Span is a stretch of time in seconds since the epoch. It excludes its end.
type Span struct {
	Start, End int64
}

// Within is the part of s that lies inside other.
func (s Span) Within(other Span) Span {
	return Span{max(s.Start, other.Start), min(s.End, other.End)}
}

// Overlaps reports whether two spans share any time.
func (s Span) Overlaps(other Span) bool { return s.Start < other.End && other.Start < s.End }

// IsEmpty reports whether the span holds no time.
func (s Span) IsEmpty() bool { return s.End <= s.Start }
