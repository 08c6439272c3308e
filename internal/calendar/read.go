package calendar

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/emersion/go-ical"

	"github.com/intenthub/intenthub/internal/domain/schedule"
)

const (
	// maxBusy bounds the separate stretches of busy time in a period.
	maxBusy = 20_000
	// workLimit ends the search through rules that never match, which no count can see.
	workLimit = 5 * time.Second
)

type reader struct {
	deadline  time.Time
	home      zone
	period    schedule.Span
	zones     map[string]zone
	described map[string]*ical.Component
	repeated  int
	busy      []schedule.Span
}

// event is a single event, a series, or a change to a series' occurrence.
type event struct {
	*ical.Component
	start moment
	// It lasts days on the wall clock, and then seconds.
	days, seconds int64
	// replaces is the occurrence that it changes, if any.
	replaces []moment
}

// Busy reads the time that a calendar's events take within a period, merged and
// in order. Whole days, and times without a zone, are in home. A file that cannot
// be read whole is an error, so that no busy time is passed over.
func Busy(file io.Reader, home *time.Location, period schedule.Span) (busy []schedule.Span, err error) {
	defer func() {
		if recover() != nil { // the library indexes past a year's end for rules such as BYDAY=60MO
			busy, err = nil, errors.New("it has a rule that cannot be followed")
		}
	}()
	calendar, err := decode(file)
	if err != nil {
		return nil, err
	}
	r := &reader{deadline: time.Now().Add(workLimit), home: zoneOf(home), period: period, zones: map[string]zone{}, described: describedZones(calendar)}
	events, changes, err := r.events(calendar)
	for _, e := range events {
		if err == nil {
			err = r.add(e, changes[value(e.Component, ical.PropUID)])
		}
	}
	if busy = merge(r.busy); err == nil && len(busy) > maxBusy {
		err = fmt.Errorf("it has more than %d busy times", maxBusy)
	}
	return busy, err
}

// events lists every event, and by UID those that change an occurrence, in order.
func (r *reader) events(calendar *ical.Calendar) (events []*event, changes map[string][]*event, err error) {
	changes = map[string][]*event{}
	for _, child := range calendar.Events() {
		e, err := r.event(child.Component)
		if err != nil {
			return nil, nil, err
		}
		events = append(events, e)
		if uid := value(e.Component, ical.PropUID); len(e.replaces) > 0 {
			changes[uid] = append(changes[uid], e)
		}
	}
	for _, list := range changes {
		slices.SortStableFunc(list, func(a, b *event) int { return cmp.Compare(a.replaces[0].unix(), b.replaces[0].unix()) })
	}
	return events, changes, nil
}

func (r *reader) event(component *ical.Component) (*event, error) {
	replaces, replacesErr := r.moments(component, ical.PropRecurrenceID, r.home)
	starts, startErr := r.moments(component, ical.PropDateTimeStart, r.home)
	if starts = append(starts, replaces...); len(starts) == 0 || startErr != nil || replacesErr != nil {
		return nil, cmp.Or(startErr, replacesErr, errors.New("an event has no start"))
	}
	e := &event{Component: component, start: starts[0], replaces: replaces}
	ends, err := r.moments(component, ical.PropDateTimeEnd, e.start.zone)
	switch length := component.Props.Get(ical.PropDuration); {
	case len(ends) > 0 && e.start.allDay:
		e.days = (ends[0].wall.Unix() - e.start.wall.Unix()) / day
	case len(ends) > 0:
		e.seconds = ends[0].unix() - e.start.unix()
	case length != nil:
		lasts, lengthErr := length.Duration()
		if e.seconds, err = int64(lasts/time.Second), cmp.Or(err, lengthErr); !strings.Contains(length.Value, "T") {
			e.days, e.seconds = e.seconds/day, 0
		}
	}
	if e.start.allDay && e.seconds == 0 {
		e.days = max(e.days, 1)
	}
	return e, err
}

// add records each of an event's occurrences that is neither excluded nor changed.
func (r *reader) add(e *event, changes []*event) error {
	if len(e.replaces) > 0 {
		r.occupy(e, e.start)
		return nil
	}
	starts, repeatErr := r.repeats(e.Component, e.start)
	gone, goneErr := r.moments(e.Component, ical.PropExceptionDates, e.start.zone)
	var onward *event
	for _, change := range changes {
		gone = append(gone, change.replaces[0])
	}
	if r.repeated += len(gone); r.repeated > maxRepeats {
		return fmt.Errorf("its events repeat more than %d times", maxRepeats)
	}
	instants, days := map[int64]bool{}, map[int64]bool{}
	for _, m := range gone {
		if instants[m.unix()] = true; m.allDay || e.start.allDay && m.wall.Unix()%day == 0 {
			days[m.wall.Unix()/day] = true
		}
	}
	slices.SortFunc(starts, func(a, b moment) int { return a.wall.Compare(b.wall) })
	for _, start := range starts {
		for ; len(changes) > 0 && changes[0].replaces[0].unix() <= start.unix(); changes = changes[1:] {
			if strings.EqualFold(changes[0].Props.Get(ical.PropRecurrenceID).Params.Get(ical.ParamRange), "THISANDFUTURE") {
				onward = changes[0]
			}
		}
		switch {
		case instants[start.unix()] || days[start.wall.Unix()/day]:
		case onward != nil:
			r.occupy(onward, start.after(time.Duration(onward.start.unix()-onward.replaces[0].unix())*time.Second))
		default:
			r.occupy(e, start)
		}
	}
	return cmp.Or(repeatErr, goneErr)
}

func (r *reader) occupy(e *event, start moment) {
	is := func(name, text string) bool { return strings.EqualFold(value(e.Component, name), text) }
	if is(ical.PropStatus, "CANCELLED") || is(ical.PropTransparency, "TRANSPARENT") || is("X-MICROSOFT-CDO-BUSYSTATUS", "FREE") {
		return
	}
	end := start.zone(start.wall.AddDate(0, 0, int(e.days))) + e.seconds
	if start.lasts > 0 {
		end = start.unix() + start.lasts
	}
	if span := r.period.Within(schedule.Span{Start: start.unix(), End: end}); !span.IsEmpty() {
		r.busy = append(r.busy, span)
	}
}

func merge(spans []schedule.Span) (merged []schedule.Span) {
	slices.SortFunc(spans, func(a, b schedule.Span) int { return cmp.Compare(a.Start, b.Start) })
	for _, span := range spans {
		if last := len(merged) - 1; last >= 0 && span.Start <= merged[last].End {
			merged[last].End = max(merged[last].End, span.End)
		} else {
			merged = append(merged, span)
		}
	}
	return merged
}
