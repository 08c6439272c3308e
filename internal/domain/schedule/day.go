package schedule

import (
	"time"
	_ "time/tzdata" // zones must not depend on what the machine has installed
)

// Day is a calendar day in a zone. Making one is slow and using it is quick, so
// a round makes each once for all its businesses.
type Day struct {
	Date Date

	// own is this day; eve is the day before, whose shifts may run into this one.
	own, eve dayKind
	// The zone's offset in seconds, before and after the instant change. It is
	// the only clock change from the eve's midnight to the end of the next day.
	before, after, change int64
}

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
	return Day{date, kind(date), kind(date - 1), int64(before), int64(after), change.Unix()}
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
func (d Day) Span() Span { return Span{d.At(0), d.At(EndOfDay)} }

// Span is a stretch of time in seconds since the epoch. It excludes its end.
type Span struct {
	Start, End int64
}

// Within is the part of s that lies inside other.
func (s Span) Within(other Span) Span {
	return Span{max(s.Start, other.Start), min(s.End, other.End)}
}

// IsEmpty reports whether the span holds no time.
func (s Span) IsEmpty() bool { return s.End <= s.Start }
