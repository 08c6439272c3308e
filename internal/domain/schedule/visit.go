package schedule

import (
	"slices"

	"github.com/intenthub/intenthub/internal/domain/money"
)

// Visit is what is to be placed: one service for each of its items.
type Visit struct {
	steps []*Service
	// breaks has the first step of each further customer who is served side by side with the first.
	breaks []int
	// mayQueue lets the customers take turns where too few people are free.
	mayQueue bool
	isBlock  bool
}

// NewVisit is the services in order, for each of some customers. It keeps the slice.
func NewVisit(services []*Service, customers int) Visit {
	if customers <= 1 {
		return Visit{steps: services}
	}
	visit := Visit{
		steps:    slices.Repeat(services, customers),
		mayQueue: !slices.ContainsFunc(services, func(s *Service) bool { return s.Class != nil }),
	}
	for customer := 1; customer < customers; customer++ {
		visit.breaks = append(visit.breaks, customer*len(services))
	}
	return visit
}

// SoldVisit is a visit whose shape is settled. starts has the start of each item as it was sold.
func SoldVisit(items []*Service, starts []int64) Visit {
	visit := Visit{steps: items}
	for i := 1; i < len(starts); i++ {
		if starts[i] == starts[0] {
			visit.breaks = append(visit.breaks, i)
		}
	}
	return visit
}

// Block keeps a person's time for no customer. It may cover a class that nobody has booked, which then does not run.
func Block(person *Person, length int64) Visit {
	return Visit{steps: []*Service{{Performers: []Performer{{Person: person, Duration: length}}}}, isBlock: true}
}

// Reach is all the time that the visit may take, if it starts within a span.
func (v *Visit) Reach(starts Span) Span {
	var travel, length, buffer int64
	for _, service := range v.steps {
		longest := int64(0)
		for i := range service.Performers {
			longest = max(longest, service.Performers[i].Duration)
		}
		travel, length, buffer = max(travel, service.Travel), length+longest, max(buffer, service.Buffer)
	}
	return Span{starts.Start - travel, starts.End + length + buffer}
}

// Services gives the id of each item's service.
func (v *Visit) Services() []string {
	ids := make([]string, len(v.steps))
	for i, service := range v.steps {
		ids[i] = service.ID
	}
	return ids
}

// LeastPrice is what the visit costs with the cheapest people.
func (v *Visit) LeastPrice() (total money.Amount) {
	for _, service := range v.steps {
		least := money.Max
		for i := range service.Performers {
			least = min(least, service.Performers[i].Price)
		}
		total += least
	}
	return total
}

// Item is one service for one customer, with its person and time.
type Item struct {
	Service *Service
	Person  *Person
	Span
	Price money.Amount
	// line tells apart the customers who are served side by side.
	line int
}

// Placement is a visit at a time, with its people.
type Placement struct {
	Span
	Price money.Amount
	Items []Item
	// SeatsLeft is the fewest free seats among its classes, before its own. It is 0 without a class.
	SeatsLeft int
}
