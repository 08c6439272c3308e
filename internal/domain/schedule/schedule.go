// Package schedule decides when a visit can take place, and with whom.
//
// A [Schedule] has a business's people, hours and resources, and a [Diary] what
// is already taken. [Finder.Place] is the one function that places a [Visit]
// among them. Bids, slots, holds, confirms, moves and the owner's entries all
// call it, so whatever is offered can be held.
package schedule

import (
	"iter"
	"slices"
	"time"
)

// The longest visit, buffer and way to a customer, in seconds.
const (
	MaxDuration = 24 * 60 * 60
	MaxBuffer   = 12 * 60 * 60
	MaxTravel   = 4 * 60 * 60
	// MaxClaim bounds how far back a claim that is still running can have begun.
	MaxClaim = MaxTravel + MaxDuration + MaxBuffer
)

// Schedule is when, and with what, one business takes visits. Its lengths are in seconds.
type Schedule struct {
	Zone *time.Location
	// Closed days and holidays drop the shifts that open on them.
	Closed         []Dates
	OpenOnHolidays bool
	// HoursOn has the hours of single dates, holiday or not.
	HoursOn      map[Date][]Shift
	Notice, Step int64
	HorizonDays  int
	Staff        []*Person
	Resources    []*Resource
	// Classes are the services with a timetable.
	Classes []*Service
}

// Person serves one customer, or one class, at a time.
type Person struct {
	ID, Name string
	Index    int // in the schedule's Staff
	// Weeks has one week of hours, or a rota's several, which repeat from the Monday RotaFrom.
	Weeks    []*Week
	RotaFrom Date
	// OwnHours is false where the person keeps the business's.
	OwnHours bool
	Leave    []Dates
	HoursOn  map[Date][]Shift
	// Calendar is the address of their outside calendar, if they have one.
	Calendar string
}

// Resource is a room, chair, lift or device, of which there are Count.
type Resource struct {
	ID    string
	Index int // in the schedule's Resources
	Count int
}

// Week holds the shifts that open on each time.Weekday.
type Week [7][]Shift

// Person finds a member of staff. It is nil if there is none.
func (s *Schedule) Person(id string) *Person {
	for _, person := range s.Staff {
		if person.ID == id {
			return person
		}
	}
	return nil
}

// DayOf is the day on which an instant falls.
func (s *Schedule) DayOf(instant int64) Day {
	return NewDay(s.Zone, DateOf(time.Unix(instant, 0).In(s.Zone)))
}

// Bookable is the time in which a visit may start, for someone who asks at now
// on the day askedOn.
func (s *Schedule) Bookable(now int64, askedOn Date, day *Day) Span {
	if day.Date > askedOn+Date(s.HorizonDays) {
		return Span{}
	}
	whole := day.Span()
	return whole.Within(Span{now + s.Notice, whole.End})
}

// IsOpen reports whether anyone works, or a class runs, at any time of the day.
func (s *Schedule) IsOpen(day Day) bool {
	for _, person := range s.Staff {
		if s.works(person, &day) {
			return true
		}
	}
	return slices.ContainsFunc(s.timetable(nil, &day), func(run classRun) bool { return run.Overlaps(day.Span()) })
}

// works reports whether the person has a shift at any time of the day.
func (s *Schedule) works(person *Person, day *Day) bool {
	for shift := range s.shifts(person, day, today) {
		if shift.Overlaps(day.Span()) {
			return true
		}
	}
	return false
}

// shifts yields, in order, the person's shifts that open from the day's eve up to
// the day last. Those of the eve count only if they pass midnight.
func (s *Schedule) shifts(person *Person, day *Day, last offset) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		for on := eve; on <= last; on++ {
			for _, shift := range s.hours(person, day, on) {
				if (on != eve || shift.Close > EndOfDay) && !yield(day.span(on, shift)) {
					return
				}
			}
		}
	}
}

// hours gives the shifts that open for a person on one date.
func (s *Schedule) hours(person *Person, day *Day, on offset) []Shift {
	date := day.Date + Date(on)
	if includes(s.Closed, date) || includes(person.Leave, date) {
		return nil
	}
	if dated, ok := person.HoursOn[date]; ok {
		return dated
	}
	dated, isDated := s.HoursOn[date]
	switch {
	case isDated && person.OwnHours:
		return intersect(person.usualHours(day, on), dated)
	case isDated:
		return dated
	case day.kind(on).holiday && !s.OpenOnHolidays:
		return nil
	}
	return person.usualHours(day, on)
}

func (p *Person) usualHours(day *Day, on offset) []Shift {
	const daysInWeek = 7
	week := 0
	if cycle := daysInWeek * len(p.Weeks); cycle > daysInWeek {
		sinceStart := int(day.Date + Date(on) - p.RotaFrom) // negative before it
		week = (sinceStart%cycle + cycle) % cycle / daysInWeek
	}
	return p.Weeks[week][day.kind(on).weekday]
}

func includes(runs []Dates, date Date) bool {
	for _, run := range runs {
		if run.First <= date && date <= run.Last {
			return true
		}
	}
	return false
}

func intersect(own, limits []Shift) (common []Shift) {
	for _, shift := range own {
		for _, limit := range limits {
			if cut := (Shift{max(shift.Open, limit.Open), min(shift.Close, limit.Close)}); cut.Open < cut.Close {
				common = append(common, cut)
			}
		}
	}
	return common
}
