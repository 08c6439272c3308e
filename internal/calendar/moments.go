package calendar

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/emersion/go-ical"
	"github.com/teambition/rrule-go"

	"github.com/intenthub/intenthub/internal/domain/schedule"
)

const (
	wallLayout = "20060102T150405"
	dateLayout = "20060102"
	day        = schedule.SecondsPerDay
	// maxRepeats bounds the occurrences that are worked out, past ones included.
	maxRepeats = 1_000_000
)

// moment is a time as a calendar writes it. Repeats are counted on the wall clock.
type moment struct {
	wall   time.Time
	zone   zone
	allDay bool
	lasts  int64 // in seconds, for a period
}

func (m moment) unix() int64 { return m.zone(m.wall) }

func (m moment) after(d time.Duration) moment {
	m.wall = m.wall.Add(d)
	return m
}

// moments reads each value of a property. One without a zone is in floating.
func (r *reader) moments(component *ical.Component, name string, floating zone) (all []moment, err error) {
	for _, prop := range component.Props.Values(name) {
		in := floating
		if id := prop.Params.Get(ical.ParamTimezoneID); id != "" {
			if in, err = r.zone(id); err != nil {
				return nil, err
			}
		}
		for text := range strings.SplitSeq(prop.Value, ",") {
			start, end, isPeriod := strings.Cut(text, "/")
			m, err := r.moment(start, in)
			if isPeriod && err == nil {
				m.lasts, err = r.length(m, end)
			}
			if err != nil {
				return nil, fmt.Errorf("%s %.40q is not a time", name, text)
			}
			all = append(all, m)
		}
	}
	return all, nil
}

func (r *reader) moment(text string, in zone) (moment, error) {
	if len(text) == len(dateLayout) {
		wall, err := time.Parse(dateLayout, text)
		return moment{wall: wall, zone: r.home, allDay: true}, err
	}
	text, universal := strings.CutSuffix(text, "Z")
	if universal {
		in = time.Time.Unix
	}
	wall, err := time.Parse(wallLayout, text)
	return moment{wall: wall, zone: in}, err
}

// length reads a period's end, which is a duration or a time.
func (r *reader) length(start moment, end string) (int64, error) {
	if lasts, err := (&ical.Prop{Name: ical.PropDuration, Value: end}).Duration(); err == nil {
		return int64(lasts / time.Second), nil
	}
	until, err := r.moment(end, start.zone)
	return until.unix() - start.unix(), err
}

// repeats lists first, and the further starts that the component's RDATE and RRULE give, up to the period's end.
func (r *reader) repeats(component *ical.Component, first moment) ([]moment, error) {
	starts, err := r.moments(component, ical.PropRecurrenceDates, first.zone)
	starts = append(starts, first)
	text := strings.Trim(strings.ToUpper(value(component, ical.PropRecurrenceRule)), ";")
	if err != nil || text == "" {
		return starts, err
	}
	if time.Now().After(r.deadline) {
		return nil, errors.New("its rules take too long to follow")
	}
	rule, last, err := r.rule(text, first)
	if err != nil {
		return nil, fmt.Errorf("the rule %.80q cannot be followed: %w", text, err)
	}
	for next := rule.Iterator(); ; {
		wall, more := next()
		start := moment{wall: wall, zone: first.zone, allDay: first.allDay}
		if r.repeated++; r.repeated > maxRepeats {
			return nil, fmt.Errorf("its events repeat more than %d times", maxRepeats)
		}
		if !more || wall.Unix() > last-day && start.unix() > last {
			return starts, nil
		}
		starts = append(starts, start)
	}
}

// rule reads an RRULE, and returns it with the last instant at which it may start.
func (r *reader) rule(text string, first moment) (rule *rrule.RRule, last int64, err error) {
	options, err := rrule.StrToROption(text)
	if err != nil {
		return nil, 0, err
	}
	if options.Freq > rrule.HOURLY || options.Freq == rrule.HOURLY && strings.Contains(text, "BY") ||
		options.Interval > 10_000 || len(options.Byminute) > 12 || len(options.Bysecond) > 1 || len(text) > 500 {
		return nil, 0, errors.New("no calendar app writes one like it")
	}
	last = r.period.End
	if _, bound, bounded := strings.Cut(text, "UNTIL="); bounded {
		bound, _, _ = strings.Cut(bound, ";")
		until, err := r.moment(bound, first.zone)
		if until.allDay {
			until = moment{wall: until.wall.Add((day - 1) * time.Second), zone: first.zone}
		}
		if last = min(last, until.unix()); err != nil {
			return nil, 0, err
		}
	}
	options.Dtstart, options.Until = first.wall, time.Unix(last+day, 0).UTC()
	rule, err = rrule.NewRRule(*options)
	return rule, last, err
}

func value(component *ical.Component, name string) string {
	if prop := component.Props.Get(name); prop != nil {
		return prop.Value
	}
	return ""
}
