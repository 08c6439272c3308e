package schedule

import "slices"

// OpeningHours lists, in order, the periods that open on a day and in which anyone
// works or a class runs. The last may pass midnight. It does not tell who works when.
func (s *Schedule) OpeningHours(day Day) []Span {
	var periods []Span
	for _, person := range s.Staff {
		periods = slices.AppendSeq(periods, s.shifts(person, &day, today))
	}
	for _, run := range s.timetable(nil, &day) {
		periods = append(periods, run.Span)
	}
	whole := day.Span()
	opensOnAnotherDay := func(period Span) bool { return period.Start < whole.Start || period.Start >= whole.End }
	return union(slices.DeleteFunc(periods, opensOnAnotherDay))
}

// Union joins the spans that overlap or touch, and puts them in order.
func Union(spans []Span) []Span { return union(slices.Clone(spans)) }
