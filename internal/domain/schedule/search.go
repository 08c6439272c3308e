package schedule

import (
	"iter"
	"math"
)

// Free yields the visit at each free start within a span of a day, in order.
// It keeps to the grid, and so to shifts. Each placement's items last until the next is asked for.
func (f *Finder) Free(day *Day, starts Span) iter.Seq[Placement] {
	return func(yield func(Placement) bool) {
		for start := range f.Candidates(day, starts) {
			if placement, ok := f.place(start); ok && !yield(placement) {
				return
			}
		}
	}
}

// Candidates yields, in order, the starts within a span of a day at which someone could begin the visit.
// Every free start is among them, and for a plain visit most of them are free.
func (f *Finder) Candidates(day *Day, starts Span) iter.Seq[int64] {
	return func(yield func(int64) bool) {
		if starts.IsEmpty() {
			return
		}
		f.open(day)
		f.findRuns(starts)
		for next := f.nextStart(starts.Start); next < starts.End && yield(next); {
			next = f.nextStart(next + 1)
		}
	}
}

// startRun is the starts from next to last, a step apart.
type startRun struct{ next, last int64 }

// findRuns lists the starts at which the first item, up to any gap, fits one of the day's openings.
func (f *Finder) findRuns(starts Span) {
	f.runs = f.runs[:0]
	for _, own := range f.Own {
		f.runs = append(f.runs, startRun{own.Start, own.Start})
	}
	first := f.Visit.steps[0]
	if first.Class != nil {
		for _, class := range f.classes {
			if class.service.ID == first.ID {
				f.runs = append(f.runs, startRun{class.Start, class.Start})
			}
		}
		return
	}
	openings, known := f.Diary.openingsOn(f.day.Date)
	if !known {
		openings = f.Schedule.appendOpenings(nil, f.Diary, f.day)
	}
	shortest := first.shortestStretch()
	for _, o := range openings {
		if int64(o.freeUntil-o.freeFrom)*minute >= shortest {
			f.addRun(first, o, starts)
		}
	}
}

func (f *Finder) addRun(service *Service, o opening, starts Span) {
	terms := service.TermsOf(f.Schedule.Staff[o.person])
	if terms == nil {
		return
	}
	at := func(minutes int16) int64 { return f.day.whole.Start + int64(minutes)*minute }
	needed := service.personSpans(Span{0, terms.Duration})[0]
	run := startRun{
		next: f.onGrid(max(starts.Start, at(o.freeFrom)-needed.Start), at(o.shiftFrom)),
		last: min(starts.End-1, at(o.freeUntil)-needed.End, at(o.shiftUntil)-terms.Duration),
	}
	if run.next <= run.last {
		f.runs = append(f.runs, run)
	}
}

// nextStart gives the first start of any run at or after an instant. Without one it is the largest number.
func (f *Finder) nextStart(from int64) int64 {
	first := int64(math.MaxInt64)
	for i := range f.runs {
		run := &f.runs[i]
		for run.next < from && run.next <= run.last {
			run.next += f.Schedule.Step
		}
		if run.next <= run.last {
			first = min(first, run.next)
		}
	}
	return first
}

// onGrid gives the first start at or after an instant, in steps from an opening time.
func (f *Finder) onGrid(instant, opens int64) int64 {
	step := f.Schedule.Step
	return opens + (max(instant-opens, 0)+step-1)/step*step
}
