package schedule

import "slices"

// classRun is a class at one time. It keeps its teacher and resources, booked or not.
type classRun struct {
	service *Service
	Span
}

// timetable appends the classes that run on a day and on its neighbours.
func (s *Schedule) timetable(runs []classRun, day *Day) []classRun {
	for _, service := range s.Classes {
		teacher := &service.Performers[0]
		for on := eve; on <= morrow; on++ {
			for _, clock := range service.Class.Starts[day.kind(on).weekday] {
				start := day.At(clock + Clock(on)*EndOfDay)
				if run := (Span{start, start + teacher.Duration}); s.runs(teacher.Person, day, on, run) {
					runs = append(runs, classRun{service, run})
				}
			}
		}
	}
	return runs
}

// runs reports whether a class on the timetable takes place. It need not lie in
// the usual week's hours, but it keeps to closed days, holidays, leave, dated hours and rotas.
func (s *Schedule) runs(teacher *Person, day *Day, on offset, class Span) bool {
	date := day.Date + Date(on)
	_, isDated := s.HoursOn[date]
	_, isDatedForTeacher := teacher.HoursOn[date]
	if isDated || isDatedForTeacher || len(teacher.Weeks) > 1 {
		return slices.ContainsFunc(s.hours(teacher, day, on), func(shift Shift) bool { return day.span(on, shift).Within(class) == class })
	}
	return !includes(s.Closed, date) && !includes(teacher.Leave, date) && (s.OpenOnHolidays || !day.kind(on).holiday)
}

// Lookback widens a span to all that a diary must cover to place a visit within it. Seats are claimed
// at their class's start, and without them a booked class would count twice against its resources.
func (s *Schedule) Lookback(span Span) Span {
	var longest int64
	for _, class := range s.Classes {
		if len(class.Uses) > 0 {
			longest = max(longest, class.Performers[0].Duration+class.Buffer)
		}
	}
	return Span{span.Start - longest, span.End}
}

// fitsClass reports whether a class runs at the item's start, and has a seat for it.
func (f *Finder) fitsClass(item *Item) bool {
	id := item.Service.ID
	if !slices.ContainsFunc(f.classes, func(run classRun) bool { return run.service.ID == id && run.Start == item.Start }) {
		return false
	}
	wanted := 1
	for i := range f.items {
		if other := &f.items[i]; other.line != item.line && other.Service.ID == id && other.Start == item.Start {
			wanted++
		}
	}
	span := item.Service.resourceSpan(item.Span)
	if wanted > f.seatsLeft(item.Service, item.Start) {
		return false
	}
	if f.Diary.seats[classKey{id, item.Start}] == 0 {
		return f.isUnbooked(item.Person, span) && f.areResourcesFree(item, false)
	}
	// The class has its resources already, and its teacher too unless that has changed since.
	if f.Diary.taught[classKey{item.Person.ID, item.Start}] {
		return f.Rule == Anytime || laneOf(f.Diary.outside, item.Person).isFree(span)
	}
	return f.isUnbooked(item.Person, span)
}

// seatsLeft is 0 for a service that is no class.
func (f *Finder) seatsLeft(service *Service, start int64) int {
	if service.Class == nil {
		return 0
	}
	return service.Class.Seats - f.Diary.seats[classKey{service.ID, start}]
}

// teaches reports whether a class keeps a person at some time in a span.
func (f *Finder) teaches(person *Person, span Span) bool {
	for _, run := range f.classes {
		if run.service.Performers[0].Person == person && run.service.resourceSpan(run.Span).Overlaps(span) {
			return true
		}
	}
	return false
}

// appendUnbookedClasses adds the time that classes will take from a resource, where the diary does not have it yet.
func (f *Finder) appendUnbookedClasses(uses []Span, resource *Resource) []Span {
	for _, run := range f.classes {
		if slices.Contains(run.service.Uses, resource) && f.Diary.seats[classKey{run.service.ID, run.Start}] == 0 {
			uses = append(uses, run.service.resourceSpan(run.Span))
		}
	}
	return uses
}
