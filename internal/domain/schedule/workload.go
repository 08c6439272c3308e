package schedule

// CouldStart reports whether a service could start within a span of a day if nothing were booked.
// It is quick, and looks at neither the grid of starts nor resources.
func (s *Schedule) CouldStart(service *Service, day *Day, starts Span) bool {
	if service.Class != nil {
		for _, run := range s.timetable(nil, day) {
			if run.service.ID == service.ID && starts.Start <= run.Start && run.Start < starts.End {
				return true
			}
		}
		return false
	}
	for i := range service.Performers {
		performer := &service.Performers[i]
		for shift := range s.shifts(performer.Person, day, today) {
			if !starts.Within(Span{shift.Start, shift.End - performer.Duration + 1}).IsEmpty() {
				return true
			}
		}
	}
	return false
}

// Workload is how full a person is, in seconds.
type Workload struct {
	// Working is their shifts and classes, less their blocks.
	Working int64
	// Booked is the part of it that visits and classes take, and Overtime what those take outside it.
	Booked, Overtime int64
}

// Workloads gives each person's workload over some days, in the order of the staff.
// A class that nobody has booked is working time that is not taken.
func (s *Schedule) Workloads(dates Dates, claims []Claim) []Workload {
	first, last := NewDay(s.Zone, dates.First), NewDay(s.Zone, dates.Last)
	period := Span{first.Span().Start, last.Span().End}
	blocks, visits := map[string][]Span{}, map[string][]Span{}
	for _, claim := range claims {
		switch claim.Kind {
		case ForBlock:
			blocks[claim.ID] = append(blocks[claim.ID], claim.Within(period))
		case ForVisit, ForClass:
			visits[claim.ID] = append(visits[claim.ID], claim.Within(period))
		default: // it takes no person's time, or is not the hub's
		}
	}
	duties := s.dutiesOn(dates)
	loads := make([]Workload, len(s.Staff))
	for i, person := range s.Staff {
		onDuty, blocked, booked := duties[i], blocks[person.ID], visits[person.ID]
		// A block and a visit never overlap, so each length is a difference of unions.
		working := covered(onDuty, blocked) - covered(blocked)
		overtime := covered(onDuty, booked) - covered(onDuty)
		loads[i] = Workload{Working: working, Booked: covered(booked) - overtime, Overtime: overtime}
	}
	return loads
}

// dutiesOn gives each person's shifts and classes within some days, in the order of the staff.
func (s *Schedule) dutiesOn(dates Dates) [][]Span {
	duties := make([][]Span, len(s.Staff))
	for date := dates.First; date <= dates.Last; date++ {
		day := NewDay(s.Zone, date)
		for i, person := range s.Staff {
			for shift := range s.shifts(person, &day, today) {
				duties[i] = append(duties[i], shift.Within(day.Span()))
			}
		}
		for _, run := range s.timetable(nil, &day) {
			teacher := run.service.Performers[0].Person.Index
			duties[teacher] = append(duties[teacher], run.service.resourceSpan(run.Span).Within(day.Span()))
		}
	}
	return duties
}

// covered is how many seconds lie in at least one span of some lists.
func covered(lists ...[]Span) (seconds int64) {
	var all []Span
	for _, spans := range lists {
		all = append(all, spans...)
	}
	for _, span := range union(all) {
		seconds += span.End - span.Start
	}
	return seconds
}
