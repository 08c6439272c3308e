// Package schedule turns hours, holidays and busy time into free starts. Bids
// and holds both ask [Schedule.Free], so whatever is offered can be held.
package schedule

import (
	"cmp"
	"slices"
	"time"

	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// The longest visit and buffer. Together they bound how far back a claim that
// is still running can have begun.
const (
	MaxDuration = 24 * time.Hour
	MaxBuffer   = 12 * time.Hour
)

// Schedule is when one business takes visits.
type Schedule struct {
	Zone *time.Location
	// Closed days and holidays drop the shifts that open on them.
	Closed         []Dates
	OpenOnHolidays bool
	Notice         time.Duration
	HorizonDays    int
	Step           time.Duration
	Staff          []*Person
}

// Person serves one customer at a time.
type Person struct {
	ID, Name string
	Hours    *Week
	// Calendar is the address of their outside calendar, if they have one.
	Calendar string
}

// Week holds the shifts that open on each time.Weekday.
type Week [7][]Shift

// Visit is what a service needs from a schedule.
type Visit struct {
	Service string
	// Duration must end by closing time. Buffer follows it and need not.
	Duration, Buffer time.Duration
	// Staff are those who can do it, in order of preference.
	Staff []*Person
}

// Claim is the time that a visit at start takes from its member of staff.
func (v *Visit) Claim(start int64) Span {
	return Span{start, start + seconds(v.Duration+v.Buffer)}
}

// Preferring is the visit with that member of staff first, if they can do it.
func (v *Visit) Preferring(staff string) Visit {
	reordered := *v
	if i := slices.IndexFunc(v.Staff, func(p *Person) bool { return p.ID == staff }); i > 0 {
		reordered.Staff = slices.Concat(v.Staff[i:i+1], v.Staff[:i], v.Staff[i+1:])
	}
	return reordered
}

// Slot is a start, in seconds since the epoch, and someone who is free then.
type Slot struct {
	Start  int64
	Person *Person
}

// Bookable is the time in which a visit may start, for someone who asks at now
// on the day today.
func (s *Schedule) Bookable(now int64, today Date, day Day) Span {
	if day.Date > today+Date(s.HorizonDays) {
		return Span{}
	}
	whole := day.Span()
	return whole.Within(Span{now + seconds(s.Notice), whole.End})
}

// Free appends the visit's free slots that start within starts, which must lie
// in day. They come in order of time, and then of the visit's staff.
func (s *Schedule) Free(slots []Slot, visit *Visit, day Day, starts Span, busy []*ledgerv1.Claim) []Slot {
	return s.search(slots, visit, day, starts, busy, true)
}

// Earliest is [Schedule.Free] for a caller that needs only the first slot. It leaves most others out.
func (s *Schedule) Earliest(slots []Slot, visit *Visit, day Day, starts Span, busy []*ledgerv1.Claim) []Slot {
	return s.search(slots, visit, day, starts, busy, false)
}

func (s *Schedule) search(slots []Slot, visit *Visit, day Day, starts Span, busy []*ledgerv1.Claim, all bool) []Slot {
	first, step, length := len(slots), seconds(s.Step), seconds(visit.Duration)
	for _, person := range visit.Staff {
		for shift := range s.shifts(person, day) {
			skipped := (max(starts.Start-shift.Start, 0) + step - 1) / step
			for start := shift.Start + skipped*step; start < starts.End && start+length <= shift.End; start += step {
				if s.isFree(person, visit, start, busy) {
					if slots = append(slots, Slot{start, person}); !all {
						break
					}
				}
			}
		}
	}
	slices.SortStableFunc(slots[first:], func(a, b Slot) int { return cmp.Compare(a.Start, b.Start) })
	return slots
}

// IsOpen reports whether anyone works at any time of the day.
func (s *Schedule) IsOpen(day Day) bool {
	for _, person := range s.Staff {
		for shift := range s.shifts(person, day) {
			if !shift.Within(day.Span()).IsEmpty() {
				return true
			}
		}
	}
	return false
}

// shifts yields the person's shifts that open on the day, or on its eve and pass midnight.
func (s *Schedule) shifts(person *Person, day Day) func(yield func(Span) bool) {
	return func(yield func(Span) bool) {
		for _, shift := range person.Hours[day.eve.weekday] {
			if shift.Close > EndOfDay && s.opens(day.Date-1, day.eve) &&
				!yield(Span{day.At(shift.Open - EndOfDay), day.At(shift.Close - EndOfDay)}) {
				return
			}
		}
		for _, shift := range person.Hours[day.own.weekday] {
			if s.opens(day.Date, day.own) && !yield(Span{day.At(shift.Open), day.At(shift.Close)}) {
				return
			}
		}
	}
}

func (s *Schedule) opens(date Date, kind dayKind) bool {
	return (s.OpenOnHolidays || !kind.holiday) &&
		!slices.ContainsFunc(s.Closed, func(closed Dates) bool { return closed.First <= date && date <= closed.Last })
}

func seconds(d time.Duration) int64 { return int64(d / time.Second) }
