package catalogfile

import (
	"cmp"
	"slices"

	"github.com/intenthub/intenthub/internal/domain/schedule"

	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// class is one weekly start of a service. Its period includes the buffer.
type class struct {
	period
	path    string
	service *directoryv1.Service
	teacher string // an id, which is empty in a business that lists no staff
}

// classes checks the timetable: each class by itself, and then that they can all take place.
func (c *checker) classes(business *directoryv1.Business) {
	var timetable []class
	for i, service := range business.GetServices() {
		if path := index("services", i); c.isClass(path, service) {
			timetable = append(timetable, c.weeklyStarts(path+".classes", service, business.GetStaff())...)
		}
	}
	if len(timetable) > maxWeeklyClasses {
		c.fault("services", "have %d classes a week, and the most is %d", len(timetable), maxWeeklyClasses)
		return
	}
	for i, next := range timetable {
		c.teacherIsFree(next, timetable[:i])
		c.resourcesSuffice(next, timetable, business.GetResources())
	}
}

// isClass reports whether a service has classes, and checks the fields that go with them.
func (c *checker) isClass(path string, service *directoryv1.Service) bool {
	if service.GetClasses() == nil {
		if service.Seats != nil {
			c.fault(path+".classes", "is required beside seats: list the times at which the class starts")
		}
		return false
	}
	if service.Seats == nil {
		c.fault(path+".seats", "is required beside classes")
	}
	c.between(path+".seats", service.Seats, 1, maxSeats)
	if service.GetGap() != nil {
		c.fault(path+".gap", "must be left out of a class, which keeps its teacher throughout")
	}
	if service.GetTravel() != nil {
		c.fault(path+".travel", "must be left out of a class, whose customers come to it")
	}
	return true
}

// weeklyStarts checks a service's times, and returns the classes that have a teacher.
func (c *checker) weeklyStarts(path string, service *directoryv1.Service, staff []*directoryv1.Staff) (classes []class) {
	days := daysOf(path, service.GetClasses())
	if len(days) == 0 {
		c.fault(path, `must list at least one start, as in {mon: ["18:00"]}`)
	}
	teacher, taught := teacherOf(service, staff)
	minutes := cmp.Or(service.GetByStaff()[teacher].GetDurationMin(), service.GetDurationMin())
	length := schedule.Clock(minutes) + schedule.Clock(service.GetBufferMin())
	for _, d := range days {
		if !c.fits(d.path, len(d.texts), maxDailyClasses) {
			continue
		}
		for i := range d.texts {
			path := index(d.path, i)
			if start, ok := c.start(path, &d.texts[i]); ok && taught {
				open := d.midnight + start
				classes = append(classes, class{period{d.name, d.texts[i], open, open + length}, path, service, teacher})
			}
		}
	}
	return classes
}

// teacherOf is the first person who does a service. That nobody does is a
// fault that the check of the staff reports.
func teacherOf(service *directoryv1.Service, staff []*directoryv1.Staff) (id string, found bool) {
	for _, member := range staff {
		if len(member.GetServices()) == 0 || slices.Contains(member.GetServices(), service.GetId()) {
			return member.GetId(), true
		}
	}
	return "", len(staff) == 0
}

// start reads a time of day, and rewrites it as HH:MM.
func (c *checker) start(path string, text *string) (schedule.Clock, bool) {
	if !c.required(path, *text, maxCode) {
		return 0, false
	}
	start, err := schedule.ParseClock(*text)
	if err != nil || start >= schedule.EndOfDay {
		c.fault(path, "%q is not a start from 00:00 to 23:59, such as 18:00", *text)
		return 0, false
	}
	*text = start.String()
	return start, true
}

func (c *checker) teacherIsFree(next class, earlier []class) {
	for _, other := range earlier {
		if other.teacher == next.teacher && other.overlaps(next.period, week) {
			c.fault(next.path, "%s overlaps the class %.63q at %s on %s, buffers included, and %.63s teaches both",
				next.text, other.service.GetId(), other.text, other.day, cmp.Or(next.teacher, "the one person"))
			return
		}
	}
}

// resourcesSuffice counts the classes that hold each resource as one of them
// starts, since the count rises at no other time.
func (c *checker) resourcesSuffice(starting class, timetable []class, resources []*directoryv1.Resource) {
	uses := starting.service.GetUses()
	for _, id := range uses[:min(len(uses), maxUses)] {
		resource := findItem(resources, id)
		if resource == nil {
			continue
		}
		var needed int32
		for _, other := range timetable {
			if other.covers(starting.open, week) && slices.Contains(other.service.GetUses(), id) {
				needed++
			}
		}
		if count := max(resource.GetCount(), 1); needed > count {
			c.fault(starting.path, "at %s, %d classes use %.63q, and its count is %d", starting.text, needed, id, count)
		}
	}
}
