package catalogfile

import (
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
	c.closures(business.GetClosed())
	c.between("noticeMin", business.NoticeMin, 0, maxNoticeMin)
	c.between("horizonDays", business.HorizonDays, 0, maxHorizonDays)
	c.between("stepMin", business.StepMin, 1, maxStepMin)
}

func allHaveHours(staff []*directoryv1.Staff) bool {
	return len(staff) > 0 && !slices.ContainsFunc(staff, func(member *directoryv1.Staff) bool { return member.GetHours() == nil })
}

func (c *checker) closures(closed []string) {
	if !c.fits("closed", len(closed), maxClosures) {
		return
	}
	for i, text := range closed {
		if path := index("closed", i); c.required(path, text, maxCode) {
			if _, err := schedule.ParseDates(text); err != nil {
				c.fault(path, "%v", err)
			}
		}
	}
}

// period is a shift, timed from the start of the week.
type period struct {
	day, text   string
	open, close schedule.Clock
}

// overlaps allows for the week's last shift running into its first day.
func (p period) overlaps(earlier period) bool {
	return p.open < earlier.close && earlier.open < p.close || earlier.open+week < p.close
}

func (c *checker) hours(path string, hours *directoryv1.Hours) {
	var periods []period
	for weekday, texts := range replica.Weekdays(hours) {
		day := strings.ToLower(time.Weekday(weekday).String()[:3])
		if len(texts) == 0 || !c.fits(join(path, day), len(texts), maxPeriods) {
			continue
		}
		midnight := schedule.Clock(weekday) * schedule.EndOfDay
		for i, text := range texts {
			path := index(join(path, day), i)
			shift, ok := c.shift(path, text)
			if !ok {
				continue
			}
			next := period{day, text, midnight + shift.Open, midnight + shift.Close}
			if other := slices.IndexFunc(periods, next.overlaps); other >= 0 {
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
