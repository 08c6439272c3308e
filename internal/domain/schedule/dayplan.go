package schedule

import "slices"

// ShiftsOn lists, in order, a person's shifts that open on a day or run into it from its eve.
func (s *Schedule) ShiftsOn(person *Person, day Day) []Span {
	return slices.Collect(s.shifts(person, &day, today))
}

// IsOnLeave reports whether a person's own days off include a date.
func (p *Person) IsOnLeave(date Date) bool { return includes(p.Leave, date) }

// RunsOf lists the times at which a class is on the timetable, on a day and on its neighbours.
func (s *Schedule) RunsOf(class *Service, day Day) (times []Span) {
	for _, run := range s.timetable(nil, &day) {
		if run.service.ID == class.ID {
			times = append(times, run.Span)
		}
	}
	return times
}

// GapIn is the part of some work in which its person is free for others. It may be empty.
func (s *Service) GapIn(work Span) Span {
	parts := s.personSpans(work)
	if parts[1] == (Span{}) {
		return Span{}
	}
	return Span{parts[0].End, parts[1].Start}
}
