package schedule

import (
	"iter"
	"slices"
)

// minute is the unit of an opening, in seconds.
const minute = 60

// opening is a stretch in which one person is on shift and not booked. Its
// times are minutes from its day's start, which keeps a full diary's few openings close together in memory.
type opening struct {
	person int16 // by index
	// The free time may reach past the shift, where a journey or a buffer can use it.
	freeFrom, freeUntil   int16
	shiftFrom, shiftUntil int16
}

// WithOpenings is the diary with the openings of some days worked out once, for the many searches that will want them.
func (s *Schedule) WithOpenings(diary *Diary, dates Dates) *Diary {
	prepared := *diary
	prepared.firstDate, prepared.openings, prepared.dayEnds = dates.First, nil, make([]int, 0, dates.Last-dates.First+1)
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
	// Visits on the grid take whole minutes, so the odd seconds of an outside event or a block make no difference to a candidate.
	sinceMidnight := func(instant int64) int16 { return int16((instant - day.whole.Start) / minute) } //nolint:gosec // within a few days
	for _, person := range s.Staff {
		for shift := range s.shifts(person, day, today) {
			for free := range laneOf(diary.booked, person).gaps(Span{shift.Start - MaxTravel, shift.End + MaxBuffer}) {
				if free.Overlaps(shift) {
					openings = append(openings, opening{
						person:   int16(person.Index), //nolint:gosec // a business's staff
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
		for _, packed := range l.from(within.Start) {
			taken := packed.span()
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
