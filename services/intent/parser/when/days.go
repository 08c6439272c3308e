package when

import (
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
)

// weekdayFrom gives the first such weekday that is not before a date. Monday is 1.
func weekdayFrom(date schedule.Date, weekday int) schedule.Date {
	return date + schedule.Date(weekday+7-int(date.Weekday()))%7
}

func week(of schedule.Date) Days { return Days{First: of.Monday(), Last: of.Monday() + 6} }

// dateOf fails for a day that its month lacks. Months beyond 12 run into later years.
func dateOf(year, month, dayOfMonth int) (schedule.Date, bool) {
	t := time.Date(year, time.Month(month), dayOfMonth, 0, 0, 0, 0, time.UTC)
	return schedule.DateOf(t), t.Day() == dayOfMonth
}

// written is a date as far as the person gave it. Zero stands for a part left out.
type written struct{ day, month, year int }

// resolve gives the first such date that is not before now's day.
func (w written) resolve(now time.Time) Days {
	const leapGap = 8 // 29 February may be this many years away
	year, month, tries, step := now.Year(), int(now.Month()), leapGap+1, 1
	if w.month != 0 {
		month, step = w.month, 12
	}
	if w.year != 0 {
		year, tries = w.year, 1
	}
	for try := range tries {
		if date, ok := dateOf(year, month+try*step, w.day); ok && (w.year != 0 || date >= schedule.DateOf(now)) {
			return Days{First: date, Last: date, monthless: w.month == 0}
		}
	}
	return Days{Impossible: true}
}
