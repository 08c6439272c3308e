package site

import (
	"net/url"
	"slices"
	"strconv"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
)

// The most that one visit takes, as ListSlots has it.
const (
	maxPickedServices = 6
	maxPickedPeople   = 6
)

// visitChoice is the state of the picker, which lives in the page's address.
type visitChoice struct {
	language string
	services []*market.Service
	// staff is nil for anyone.
	staff  *schedule.Person
	people int
	// date is 0 until a day is chosen, and clock is empty until a time is.
	date  schedule.Date
	clock string
}

// query writes the choice as readChoice reads it.
func (c visitChoice) query() string {
	query := url.Values{"lang": {c.language}, "service": c.serviceIDs()}
	if c.staff != nil {
		query.Set("staff", c.staff.ID)
	}
	if c.people > 1 {
		query.Set("people", strconv.Itoa(c.people))
	}
	if c.date != 0 {
		query.Set("date", c.date.String())
	}
	return "?" + query.Encode()
}

func (c visitChoice) serviceIDs() (ids []string) {
	for _, service := range c.services {
		ids = append(ids, service.ID)
	}
	return ids
}

func (c visitChoice) on(date schedule.Date) visitChoice {
	c.date = date
	return c
}

// without drops a service, and the person too if they do none of the rest.
func (c visitChoice) without(service *market.Service) visitChoice {
	c.services = slices.DeleteFunc(slices.Clone(c.services), func(other *market.Service) bool { return other == service })
	if !c.isDoneBy(c.staff) {
		c.staff = nil
	}
	return c
}

// isDoneBy reports whether a person does any of the services.
func (c visitChoice) isDoneBy(person *schedule.Person) bool {
	return slices.ContainsFunc(c.services, func(service *market.Service) bool { return service.TermsOf(person) != nil })
}

// isVisit reports whether the services can be booked, which add-ons alone cannot.
func (c visitChoice) isVisit() bool {
	return slices.ContainsFunc(c.services, func(service *market.Service) bool { return !service.AddOn })
}

// choiceReader reads a choice from an address. It keeps all that is usable, and notes a problem for the rest.
type choiceReader struct {
	*businessRequest
	choice   visitChoice
	problems []string
}

func (b *businessRequest) readChoice() (choice visitChoice, problems []string) {
	r := choiceReader{businessRequest: b, choice: visitChoice{language: b.language, people: 1}}
	r.readServices(slices.Concat(b.query["service"], b.query["add"])) // the price list's buttons send `add`
	r.readStaff(b.query.Get("staff"))
	r.readPeople(b.query.Get("people"))
	r.readDate(b.query.Get("date"))
	r.readClock(b.query.Get("time"))
	return r.choice, r.problems
}

func (r *choiceReader) note(key string, args ...any) {
	r.hasBadQuery = true
	if problem := r.word("picker.problem."+key, args...); !slices.Contains(r.problems, problem) {
		r.problems = append(r.problems, problem)
	}
}

func (r *choiceReader) readServices(ids []string) {
	for _, id := range ids {
		service := r.business.Service(id)
		switch {
		case id == "" || slices.Contains(r.choice.services, service):
		case service == nil:
			r.note("unknown-service")
		case len(r.choice.services) == maxPickedServices:
			r.note("many-services", maxPickedServices)
		default:
			r.choice.services = append(r.choice.services, service)
		}
	}
	if len(r.business.Services) == 1 && len(r.problems) == 0 {
		r.choice.services = r.business.Services
	}
}

func (r *choiceReader) readStaff(id string) {
	person := r.business.Schedule.Person(id)
	switch {
	case id == "":
	case person == nil:
		r.note("unknown-staff")
	case len(r.choice.services) > 0 && !r.choice.isDoneBy(person):
		r.note("other-staff", person.Name)
	default:
		r.choice.staff = person
	}
}

func (r *choiceReader) readPeople(text string) {
	people, err := strconv.Atoi(text)
	switch {
	case text == "":
	case err != nil || people < 1 || people > maxPickedPeople:
		r.note("people", maxPickedPeople)
	default:
		r.choice.people = people
	}
}

func (r *choiceReader) readDate(text string) {
	date, err := schedule.ParseDate(text)
	switch {
	case text == "":
	case err != nil:
		r.note("date")
	case date < r.today:
		r.note("past")
	default:
		r.choice.date = date
	}
}

func (r *choiceReader) readClock(text string) {
	clock, err := schedule.ParseClock(text)
	switch {
	case text == "":
	case err != nil:
		r.note("time")
	default:
		r.choice.clock = clock.String()
	}
}
