package booking

import (
	"slices"
	"strings"
	"time"

	"github.com/intenthub/intenthub/internal/platform/locale"
)

// startGroup is those of a day's free starts that the same people would serve.
type startGroup struct {
	// StandIns names who would step in. It is empty where the visit keeps its people.
	StandIns string
	Starts   []string
}

// StartGroups has the starts that keep the visit's people first.
func (v *view) StartGroups() []startGroup {
	standIns := map[string]string{}
	for _, standIn := range v.times.GetStandIns() {
		standIns[standIn.GetStart()] = strings.Join(standIn.GetNames(), ", ")
	}
	groups := []startGroup{{}}
	for _, start := range v.times.GetStarts() {
		i := slices.IndexFunc(groups, func(group startGroup) bool { return group.StandIns == standIns[start] })
		if i < 0 {
			i = len(groups)
			groups = append(groups, startGroup{StandIns: standIns[start]})
		}
		groups[i].Starts = append(groups[i].Starts, start)
	}
	return slices.DeleteFunc(groups, func(group startGroup) bool { return group.Starts == nil })
}

// LastDate is the end of the business's horizon, as YYYY-MM-DD. It is empty if the starts could not be listed.
func (v *view) LastDate() string { return v.times.GetLastDate() }

// IsBeyondHorizon reports whether the day on show cannot be booked yet.
func (v *view) IsBeyondHorizon() bool { return v.LastDate() != "" && v.Date > v.LastDate() }

// Day writes a YYYY-MM-DD in words.
func (v *view) Day(date string) string {
	day, _ := time.Parse(time.DateOnly, date) // the hub wrote it
	return locale.Of(v.Language).Day(day)
}
