package schedule

import (
	"slices"
	"sort"
)

// Obstacle is why work that was booked cannot be done as things now stand. The database spells it the same way.
type Obstacle string

// The obstacles.
const (
	PersonGone      Obstacle = "person-gone"
	PersonAway      Obstacle = "person-away"
	NotTheirService Obstacle = "not-their-service"
	BusinessClosed  Obstacle = "business-closed"
	DayOff          Obstacle = "day-off" // the person has no shift that day
	OutsideHours    Obstacle = "outside-hours"
	NoClass         Obstacle = "no-class" // the timetable has none at that time
	ServiceGone     Obstacle = "service-gone"
	ResourceGone    Obstacle = "resource-gone"
	TooFewUnits     Obstacle = "too-few-units"
	TooFewSeats     Obstacle = "too-few-seats"
)

// IsCurable reports whether another person or time can remove the obstacle.
func (o Obstacle) IsCurable() bool { return o != ServiceGone && o != ResourceGone }

// Obstacles lists what keeps a person from doing a service over a span. It looks at no diary.
// The person or the service is nil if the business no longer has it.
func (s *Schedule) Obstacles(person *Person, service *Service, work Span) (found []Obstacle) {
	if service == nil {
		found = append(found, ServiceGone)
	}
	if person == nil {
		return append(found, PersonGone)
	}
	if service != nil && service.TermsOf(person) == nil {
		found = append(found, NotTheirService)
	}
	day := s.DayOf(work.Start)
	if service != nil && service.Class != nil {
		return append(found, s.classObstacles(person, service, &day, work.Start)...)
	}
	return append(found, s.shiftObstacles(person, &day, work)...)
}

func (s *Schedule) shiftObstacles(person *Person, day *Day, work Span) []Obstacle {
	for shift := range s.shifts(person, day, today) {
		if shift.Within(work) == work {
			return nil
		}
	}
	if closures := s.closures(person, day.Date); closures != nil {
		return closures
	}
	if !s.works(person, day) {
		return []Obstacle{DayOff}
	}
	return []Obstacle{OutsideHours}
}

func (s *Schedule) classObstacles(teacher *Person, service *Service, day *Day, start int64) []Obstacle {
	if closures := s.closures(teacher, day.Date); closures != nil {
		return closures
	}
	isThisRun := func(run classRun) bool { return run.service.ID == service.ID && run.Start == start }
	if !slices.ContainsFunc(s.timetable(nil, day), isThisRun) {
		return []Obstacle{NoClass}
	}
	return nil
}

// closures says whether a date is closed for the person, for the business, or for both.
func (s *Schedule) closures(person *Person, date Date) (found []Obstacle) {
	if includes(person.Leave, date) {
		found = append(found, PersonAway)
	}
	if includes(s.Closed, date) {
		found = append(found, BusinessClosed)
	}
	return found
}

// Shortages finds, by their owners, the allocations of units and seats that the business no longer has.
// Where a count was lowered, those are the ones on the units above it, for as long as too many coincide.
func (s *Schedule) Shortages(taken []Allocation) map[string]Obstacle {
	type pool struct {
		kind Kind
		id   string
	}
	claims := map[pool][]Span{}
	for _, a := range taken {
		claims[pool{a.Kind, a.ID}] = append(claims[pool{a.Kind, a.ID}], a.Span)
	}
	for _, spans := range claims {
		slices.SortFunc(spans, byStart)
	}
	short := map[string]Obstacle{}
	for _, a := range taken {
		count, obstacle := s.countOf(a.Claim)
		if obstacle != "" && a.Unit >= count && mostAtOnce(near(claims[pool{a.Kind, a.ID}], a.Span), a.Span) > count {
			short[a.Owner] = obstacle
		}
	}
	return short
}

// countOf is how many there are of what a claim takes, and the obstacle for a claim beyond that.
// The obstacle is empty for a person, and for a seat of what is no longer a class.
func (s *Schedule) countOf(claim Claim) (int, Obstacle) {
	switch claim.Kind {
	case OfResource:
		if i := slices.IndexFunc(s.Resources, func(r *Resource) bool { return r.ID == claim.ID }); i >= 0 {
			return s.Resources[i].Count, TooFewUnits
		}
		return 0, ResourceGone
	case OfSeat:
		if i := slices.IndexFunc(s.Classes, func(class *Service) bool { return class.ID == claim.ID }); i >= 0 {
			return s.Classes[i].Class.Seats, TooFewSeats
		}
	default:
	}
	return 0, ""
}

// near cuts claims, which are in order of start, to those that may overlap a span.
func near(claims []Span, span Span) []Span {
	first := sort.Search(len(claims), func(i int) bool { return claims[i].Start > span.Start-MaxClaim })
	end := sort.Search(len(claims), func(i int) bool { return claims[i].Start >= span.End })
	return claims[first:end]
}
