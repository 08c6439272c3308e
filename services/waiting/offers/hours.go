package offers

import (
	"fmt"
	"regexp"
	"strconv"
	"time"
)

const minutesPerDay = 24 * 60

var hoursPattern = regexp.MustCompile(`^(\d\d):([0-5]\d)-(\d\d):([0-5]\d)$`)

// Hours is a part of every day, in minutes after midnight on the wall clock. To is not included.
type Hours struct{ From, To int }

// UnmarshalText reads hours such as 07:00-22:00.
func (h *Hours) UnmarshalText(text []byte) error {
	parts := hoursPattern.FindStringSubmatch(string(text))
	if parts == nil {
		return fmt.Errorf("%q is no range of hours; write one such as 07:00-22:00", text)
	}
	read := Hours{From: minutes(parts[1], parts[2]), To: minutes(parts[3], parts[4])}
	if read.From >= read.To || read.To > minutesPerDay {
		return fmt.Errorf("%q must end after it starts, and by 24:00", text)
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

// next is the first moment from now on that lies within the hours, in now's zone.
func (h Hours) next(now time.Time) time.Time {
	minute := now.Hour()*60 + now.Minute()
	if h.From <= minute && minute < h.To {
		return now
	}
	year, month, day := now.Date()
	if minute >= h.To {
		day++
	}
	return time.Date(year, month, day, 0, h.From, 0, 0, now.Location())
}
