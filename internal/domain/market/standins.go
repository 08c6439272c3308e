package market

import (
	"slices"

	"github.com/intenthub/intenthub/internal/domain/schedule"
)

// Obstacles lists what keeps the person with one id from doing the service with another over a span.
func (b *Business) Obstacles(staff, service string, work schedule.Span) []schedule.Obstacle {
	var listed *schedule.Service
	if found := b.Service(service); found != nil {
		listed = &found.Service
	}
	return b.Schedule.Obstacles(b.Schedule.Person(staff), listed, work)
}

// Staff gives the id of each item's person.
func (s *Sale) Staff() []string {
	staff := make([]string, len(s.items))
	for i, item := range s.items {
		staff[i] = item.GetStaff()
	}
	return staff
}

// Able lists those who do an item's service and meet the needs that it was sold as meeting, whatever they usually charge.
func (s *Sale) Able(item int) (people []*schedule.Person) {
	service := s.listed(item)
	for _, terms := range service.Performers {
		isOwn := terms.Person.ID == s.items[item].GetStaff()
		if isOwn || s.business.lacks(s.needs, s.business.Service(service.ID), terms.Person) == 0 {
			people = append(people, terms.Person)
		}
	}
	return people
}

// StandIns lists the able who are at work for all of an item. The diary needs only their outside events.
func (s *Sale) StandIns(item int, diary *schedule.Diary) []*schedule.Person {
	plan, service, work := &s.business.Schedule, s.listed(item), s.spans[item]
	return slices.DeleteFunc(s.Able(item), func(person *schedule.Person) bool {
		return len(plan.Obstacles(person, service, work)) > 0 || !plan.Attends(person, service, work, diary)
	})
}

// VisitAmong is the sale with each item given to one of the people listed for it, and to its own where they are among them.
// Each list must be in the order of the staff.
func (s *Sale) VisitAmong(people [][]*schedule.Person) schedule.Visit {
	return s.visit(func(item int, _ *schedule.Service) []*schedule.Person { return people[item] })
}
