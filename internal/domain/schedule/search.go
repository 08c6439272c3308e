package schedule

import "iter"

// Free yields the visit at each free start within a span of a day, in order.
// It keeps to the grid, and so to shifts. Each placement's items last until the next is asked for.
func (f *Finder) Free(day *Day, starts Span) iter.Seq[Placement] {
	return func(yield func(Placement) bool) {
		if starts.IsEmpty() {
			return
		}
		f.open(day)
		for starts.Start = f.nextCandidate(starts); !starts.IsEmpty(); starts.Start = f.nextCandidate(starts) {
			if placement, ok := f.place(starts.Start); ok && !yield(placement) {
				return
			}
			starts.Start++
		}
	}
}

// nextCandidate gives the first start in a span at which someone could begin the visit, or else the span's end.
// It only saves trying the others: whether the visit fits there is for place to say.
func (f *Finder) nextCandidate(starts Span) int64 {
	for _, own := range f.Own {
		if own.Start >= starts.Start {
			starts.End = min(starts.End, own.Start)
		}
	}
	first := f.Visit.steps[0]
	if first.Class != nil {
		for _, run := range f.classes {
			if run.service.ID == first.ID && run.Start >= starts.Start {
				starts.End = min(starts.End, run.Start)
			}
		}
		return starts.End
	}
	for i := 0; i < len(first.Performers) && !starts.IsEmpty(); i++ {
		starts.End = f.firstOpening(first, &first.Performers[i], starts)
	}
	return starts.End
}

// firstOpening walks a person's diary to the first start on their grid, within a
// span, that leaves room for a service up to its gap. Without one it gives the span's end.
func (f *Finder) firstOpening(service *Service, terms *Performer, starts Span) int64 {
	step, needed := f.Schedule.Step, service.personSpans(Span{0, terms.Duration})[0]
	for shift := range f.Schedule.shifts(terms.Person, f.day, today) {
		end := min(starts.End, shift.End-terms.Duration+1)
		start := onGrid(starts.Start, shift.Start, step)
		if start >= end {
			continue
		}
		for _, taken := range laneOf(f.Diary.booked, terms.Person).from(start + needed.Start) {
			if start >= end || taken.Start >= start+needed.End {
				break
			}
			start = max(start, onGrid(taken.End-needed.Start, shift.Start, step))
		}
		if start < end {
			starts.End = start
		}
	}
	return starts.End
}

// onGrid gives the first start at or after an instant, in steps from an opening time.
func onGrid(instant, opening, step int64) int64 {
	return opening + (max(instant-opening, 0)+step-1)/step*step
}
