package offers

import (
	"fmt"
	"regexp"
	"strconv"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
)

const minutesPerDay = 24 * 60

var hoursPattern = regexp.MustCompile(`^(\d\d):([0-5]\d)-(\d\d):([0-5]\d)$`)

// Hours is a part of every day, in minutes after midnight on the wall clock. To is not included.
// Hours whose To is before their From run past midnight.
type Hours struct{ From, To int }

// UnmarshalText reads hours such as 07:00-22:00.
func (h *Hours) UnmarshalText(text []byte) error {
	parts := hoursPattern.FindStringSubmatch(string(text))
	if parts == nil {
		return fmt.Errorf("%q is no range of hours; write one such as 07:00-22:00", text)
	}
	read := Hours{From: minutes(parts[1], parts[2]), To: minutes(parts[3], parts[4])}
	if read.From == read.To || read.From >= minutesPerDay || read.To > minutesPerDay {
		return fmt.Errorf("%q must name two different times of day, such as 07:00-22:00 or 00:00-24:00", text)
	}
	*h = read
	return nil
}

// minutes adds up digits that hoursPattern has matched.
func minutes(hour, minute string) int {
	h, _ := strconv.Atoi(hour)
	m, _ := strconv.Atoi(minute)
	return h*60 + m
}

// include reports whether a time lies within the hours, in its own zone.
func (h Hours) include(now time.Time) bool {
	minute := minuteOf(now)
	if h.To < h.From {
		return h.From <= minute || minute < h.To
	}
	return h.From <= minute && minute < h.To
}

// lastBegan is the date on which the hours began most recently, in now's zone.
func (h Hours) lastBegan(now time.Time) schedule.Date {
	if minuteOf(now) < h.From {
		return schedule.DateOf(now) - 1
	}
	return schedule.DateOf(now)
}

func minuteOf(now time.Time) int { return now.Hour()*60 + now.Minute() }
