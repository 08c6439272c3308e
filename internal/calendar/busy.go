package calendar

import (
	"cmp"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
)

const (
	// maxBusy bounds the separate stretches of busy time in a period. All time after that many is blocked.
	maxBusy = 20_000
	// The world's clocks run from 12 hours behind UTC to 14 ahead.
	mostBehind, mostAhead = 12 * hour, 14 * hour
)

// occupy records one occurrence of an event, and returns its time. One in doubt takes its whole days.
func (r *reader) occupy(e *event, start moment) schedule.Span {
	if e.isFree {
		return schedule.Span{}
	}
	begins := start.unix()
	ends := start.after(e.days*day).unix() + e.seconds
	switch {
	case start.doubt&unknownClock != 0:
		ends = max(ends, begins+start.lasts)
	case start.lasts > 0:
		ends = begins + start.lasts
	}
	span := schedule.Span{Start: min(begins, ends) - e.travel, End: max(begins, ends)}
	doubts := start.doubt | e.doubt
	if doubts&unknownZone != 0 {
		offset := start.wall.Unix() - begins
		anywhere := schedule.Span{Start: span.Start + offset - mostAhead, End: span.End + offset + mostBehind}
		r.block(anywhere)
		r.markUnclear(anywhere)
	}
	if doubts != 0 {
		r.blockDays(span)
	} else {
		r.block(span)
	}
	return span
}

// blockDays blocks each of the business's days that a span touches, for an event that is not understood.
func (r *reader) blockDays(span schedule.Span) {
	dayOf := func(instant int64) schedule.Span {
		return schedule.NewDay(r.location, schedule.DateOf(time.Unix(instant, 0).In(r.location))).Span()
	}
	span.End = max(span.End, span.Start+1)
	span = span.Within(r.period)
	if span.IsEmpty() {
		return
	}
	days := schedule.Span{Start: dayOf(span.Start).Start, End: dayOf(span.End - 1).End}
	r.block(days)
	r.markUnclear(days)
}

// markUnclear notes that the owner should hear of the current event, unless the span is over.
func (r *reader) markUnclear(span schedule.Span) {
	coming := span.Within(schedule.Span{Start: r.now, End: r.period.End})
	if coming.IsEmpty() {
		return
	}
	r.isUnclear = true
	if r.UnclearFrom == 0 || coming.Start < r.UnclearFrom {
		r.UnclearFrom = coming.Start
	}
}

func (r *reader) block(span schedule.Span) {
	span = r.period.Within(span)
	if !span.IsEmpty() {
		r.Busy = append(r.Busy, span)
	}
	if len(r.Busy) > maxBusy+maxBusy/2 {
		r.mergeBusy()
	}
}

// mergeBusy puts the busy time in order, and joins what touches.
func (r *reader) mergeBusy() {
	slices.SortFunc(r.Busy, func(a, b schedule.Span) int { return cmp.Compare(a.Start, b.Start) })
	merged := r.Busy[:0]
	for _, span := range r.Busy {
		if last := len(merged) - 1; last >= 0 && span.Start <= merged[last].End {
			merged[last].End = max(merged[last].End, span.End)
		} else {
			merged = append(merged, span)
		}
	}
	if len(merged) > maxBusy {
		merged = merged[:maxBusy]
		merged[maxBusy-1].End = r.period.End
		r.markUnclear(merged[maxBusy-1])
	}
	r.Busy = merged
}

func midnight(wall time.Time) time.Time { return wall.Truncate(day * time.Second) }
