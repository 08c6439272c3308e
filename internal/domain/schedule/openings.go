package schedule

import (
	"iter"
	"slices"
)

// opening is a stretch in which one person is on shift and not booked. Its
// times are seconds from its day's start, which keeps a full diary's few openings close together in memory.
type opening struct {
	person int32 // by index
	// The free time may reach past the shift, where a journey or a buffer can use it.
	freeFrom, freeUntil   int32
	shiftFrom, shiftUntil int32
}

// WithOpenings is the diary with the openings of some days worked out once, for the many searches that will want them.
func (s *Schedule) WithOpenings(diary *Diary, dates Dates) *Diary {
	prepared := *diary
	prepared.firstDate, prepared.openings, prepared.dayEnds = dates.First, nil, nil
	for date := dates.First; date <= dates.Last; date++ {
		day := NewDay(s.Zone, date)
		prepared.openings = s.appendOpenings(prepared.openings, diary, &day)
		prepared.dayEnds = append(prepared.dayEnds, len(prepared.openings))
	}
	prepared.openings = slices.Clone(prepared.openings)
	return &prepared
}

// openingsOn gives a day's openings, if they have been worked out.
func (d *Diary) openingsOn(date Date) (openings []opening, known bool) {
	day, from := int(date-d.firstDate), 0
	if day < 0 || day >= len(d.dayEnds) {
		return nil, false
	}
	if day > 0 {
		from = d.dayEnds[day-1]
	}
	return d.openings[from:d.dayEnds[day]], true
}

func (s *Schedule) appendOpenings(openings []opening, diary *Diary, day *Day) []opening {
	sinceMidnight := func(instant int64) int32 { return int32(instant - day.whole.Start) } //nolint:gosec // within a few days
	for _, person := range s.Staff {
		for shift := range s.shifts(person, day, today) {
			for free := range laneOf(diary.booked, person).gaps(Span{shift.Start - MaxTravel, shift.End + MaxBuffer}) {
				if free.Overlaps(shift) {
					openings = append(openings, opening{
						person:   int32(person.Index), //nolint:gosec // a business's staff
						freeFrom: sinceMidnight(free.Start), freeUntil: sinceMidnight(free.End),
						shiftFrom: sinceMidnight(shift.Start), shiftUntil: sinceMidnight(shift.End),
					})
				}
			}
		}
	}
	return openings
}

// gaps yields the free parts of a span, in order.
func (l lane) gaps(within Span) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		for _, taken := range l.from(within.Start) {
			if taken.Start >= within.End {
				break
			}
			if taken.Start > within.Start && !yield(Span{within.Start, taken.Start}) {
				return
			}
			within.Start = taken.End
		}
		if !within.IsEmpty() {
			yield(within)
		}
	}
}
