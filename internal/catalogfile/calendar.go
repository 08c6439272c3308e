package catalogfile

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/replica"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const week = 7 * schedule.EndOfDay

// calendar checks when a business takes visits.
func (c *checker) calendar(business *directoryv1.Business) {
	if c.hosted && business.GetHours() == nil && !allHaveHours(business.GetStaff()) {
		c.fault("hours", "is required, unless every member of staff has their own")
	}
	c.hours("hours", business.GetHours())
	c.hoursOn("hoursOn", business.GetHoursOn())
	c.closures("closed", business.GetClosed())
	c.between("cancelMin", business.CancelMin, 0, maxCancelMin)
	c.between("noticeMin", business.NoticeMin, 0, maxNoticeMin)
	c.between("horizonDays", business.HorizonDays, 0, maxHorizonDays)
	c.between("stepMin", business.StepMin, 1, maxStepMin)
}

func allHaveHours(staff []*directoryv1.Staff) bool {
	lacksHours := func(member *directoryv1.Staff) bool { return member.GetHours() == nil && member.GetRota() == nil }
	return len(staff) > 0 && !slices.ContainsFunc(staff, lacksHours)
}

func (c *checker) closures(path string, closed []string) {
	if !c.fits(path, len(closed), maxClosures) {
		return
	}
	for i, text := range closed {
		if path := index(path, i); c.required(path, text, maxCode) {
			if _, err := schedule.ParseDates(text); err != nil {
				c.fault(path, "%v", err)
			}
		}
	}
}

// period is a stretch of time that repeats, timed from the start of its cycle.
type period struct {
	day, text   string // as a fault names it
	open, close schedule.Clock
}

// covers reports whether the period, repeated every cycle, is running at a time.
func (p period) covers(at, cycle schedule.Clock) bool {
	sinceOpen := ((at-p.open)%cycle + cycle) % cycle
	return sinceOpen < p.close-p.open
}

func (p period) overlaps(other period, cycle schedule.Clock) bool {
	return p.covers(other.open, cycle) || other.covers(p.open, cycle)
}

// day is what a catalogue lists for one day of a cycle.
type day struct {
	path, name string
	midnight   schedule.Clock // from the start of the cycle
	texts      []string
}

// daysOf lists the days of a week that have any entries. The week starts on Monday.
func daysOf(path string, hours *directoryv1.Hours) (days []day) {
	for weekday, texts := range replica.Weekdays(hours) {
		if len(texts) == 0 {
			continue
		}
		name := strings.ToLower(time.Weekday(weekday).String()[:3])
		sinceMonday := schedule.Clock((weekday + 6) % 7)
		days = append(days, day{join(path, name), name, sinceMonday * schedule.EndOfDay, texts})
	}
	return days
}

func (c *checker) hours(path string, hours *directoryv1.Hours) {
	c.shifts(daysOf(path, hours), week)
}

// hoursOn checks the hours of single dates.
func (c *checker) hoursOn(path string, dates map[string]*directoryv1.Periods) {
	if !c.fits(path, len(dates), maxDates) {
		return
	}
	for _, date := range slices.Sorted(maps.Keys(dates)) {
		path := join(path, date)
		if _, err := schedule.ParseDate(date); err != nil {
			c.fault(path, "must be one date, written as 2027-12-31")
			continue
		}
		c.shifts([]day{{path: path, name: date, texts: dates[date].GetPeriods()}}, week)
	}
}

// rota checks a person's repeating weeks, which may be left out.
func (c *checker) rota(path string, member *directoryv1.Staff) {
	rota := member.GetRota()
	if rota == nil {
		return
	}
	if member.GetHours() != nil {
		c.fault(path, "takes the place of hours: give this person one or the other")
	}
	c.monday(path+".from", rota.GetFrom())
	weeks := rota.GetWeeks()
	if len(weeks) < minRotaWeeks || len(weeks) > maxRotaWeeks {
		c.fault(path+".weeks", "must list from %d to %d weeks, not %d", minRotaWeeks, maxRotaWeeks, len(weeks))
		return
	}
	var days []day
	for i, hours := range weeks {
		for _, d := range daysOf(index(path+".weeks", i), hours) {
			d.name = fmt.Sprintf("%s of week %d", d.name, i+1)
			d.midnight += schedule.Clock(i) * week
			days = append(days, d)
		}
	}
	c.shifts(days, schedule.Clock(len(weeks))*week)
}

func (c *checker) monday(path, text string) {
	if !c.required(path, text, maxCode) {
		return
	}
	switch date, err := schedule.ParseDate(text); {
	case err != nil:
		c.fault(path, "%v", err)
	case date.Weekday() != time.Monday:
		c.fault(path, "must be a Monday, and %s is a %s", text, date.Weekday())
	}
}

// shifts checks the periods of days that repeat every cycle, and that no two overlap.
func (c *checker) shifts(days []day, cycle schedule.Clock) {
	var periods []period
	for _, d := range days {
		if !c.fits(d.path, len(d.texts), maxPeriods) {
			continue
		}
		for i, text := range d.texts {
			path := index(d.path, i)
			shift, ok := c.shift(path, text)
			if !ok {
				continue
			}
			next := period{d.name, text, d.midnight + shift.Open, d.midnight + shift.Close}
			other := slices.IndexFunc(periods, func(earlier period) bool { return next.overlaps(earlier, cycle) })
			if other >= 0 {
				c.fault(path, "%s overlaps %s on %s", text, periods[other].text, periods[other].day)
			}
			periods = append(periods, next)
		}
	}
}

func (c *checker) shift(path, text string) (schedule.Shift, bool) {
	if !c.required(path, text, maxCode) {
		return schedule.Shift{}, false
	}
	shift, err := schedule.ParseShift(text)
	if err != nil {
		c.fault(path, "%v", err)
	}
	return shift, err == nil
}
