package board

import (
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
)

const (
	minutesInHour = 60
	midnight      = int(schedule.EndOfDay)
)

// day is a date as the grid draws it: by the wall clock, from its midnight until its last shift closes.
type day struct {
	schedule.Day
	// Reach is the whole date, and the hours of the next that its shifts run into.
	Reach schedule.Span
	zone  *time.Location
}

func newDay(plan *schedule.Schedule, date schedule.Date) day {
	d := day{Day: schedule.NewDay(plan.Zone, date), zone: plan.Zone}
	d.Reach = d.Span()
	for _, person := range plan.Staff {
		for _, shift := range plan.ShiftsOn(person, d.Day) {
			closingHour := roundUp(d.minute(shift.End), minutesInHour)
			d.Reach.End = max(d.Reach.End, d.At(schedule.Clock(closingHour)))
		}
	}
	return d
}

// minute is what the wall clock shows at an instant, in minutes since the day's midnight.
func (d day) minute(instant int64) int {
	_, offset := time.Unix(instant, 0).In(d.zone).Zone()
	return int(instant+int64(offset)-d.Date.UTC().Unix()) / 60
}

// place is where the day draws a span. It is empty for one on another day.
func (d day) place(span schedule.Span) place {
	part := span.Within(d.Reach)
	if part.IsEmpty() {
		return place{}
	}
	at := place{d.minute(part.Start), d.minute(part.End)}
	if at.isEmpty() { // the clocks went back meanwhile
		at.Bottom = at.Top + int(part.End-part.Start)/60
	}
	return at
}

// clockChange is the hour that the day skips or repeats, as a band. It is empty on other days.
func (d day) clockChange() band {
	_, change := time.Unix(d.Reach.Start, 0).In(d.zone).ZoneBounds()
	if change.IsZero() || change.Unix() >= d.Reach.End {
		return band{}
	}
	before, after := d.minute(change.Unix()-60)+1, d.minute(change.Unix())
	if before < after {
		return band{Kind: "forward", At: place{before, after}}
	}
	return band{Kind: "back", At: place{after, before}}
}

func roundDown(minute, step int) int { return minute / step * step }

func roundUp(minute, step int) int { return roundDown(minute+step-1, step) }
