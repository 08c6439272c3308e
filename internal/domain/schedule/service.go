package schedule

import (
	"cmp"
	"math"
	"slices"

	"github.com/intenthub/intenthub/internal/domain/money"
)

// Service is what one line of a price list takes from a schedule. Its lengths are in seconds.
type Service struct {
	ID string
	// Performers are those who do it, in the order of the staff. A class has only its teacher.
	Performers []Performer
	// Preferred gets it wherever they are free. It may be nil.
	Preferred *Person
	// Buffer follows the work, and keeps its person and resources from other visits.
	Buffer int64
	// Travel keeps its person before the start.
	Travel int64
	// Gap, counted from the start, is when its person is free for others. It may be empty.
	Gap  Span
	Uses []*Resource
	// Class is nil unless it runs to a timetable.
	Class *Class
}

// Performer is a person who does a service, on their own terms.
type Performer struct {
	Person   *Person
	Duration int64
	Price    money.Amount
}

// Class is a timetable, and how many customers each run takes.
type Class struct {
	Seats  int
	Starts [7][]Clock // by time.Weekday, in order
}

// TermsOf finds a person among the performers. It is nil if they do not do the service.
func (s *Service) TermsOf(person *Person) *Performer {
	if person == nil {
		return nil
	}
	i, found := slices.BinarySearchFunc(s.Performers, person.Index, func(p Performer, index int) int { return cmp.Compare(p.Person.Index, index) })
	if !found {
		return nil
	}
	return &s.Performers[i]
}

// personSpans gives the time that work over a span takes from its person. Without a gap the second part is empty.
func (s *Service) personSpans(work Span) [2]Span {
	whole := Span{work.Start - s.Travel, work.End + s.Buffer}
	if s.Gap.IsEmpty() || work.Start+s.Gap.End > work.End {
		return [2]Span{whole}
	}
	return [2]Span{{whole.Start, work.Start + s.Gap.Start}, {work.Start + s.Gap.End, whole.End}}
}

// shortestStretch is the least free time in which any performer can begin the service.
func (s *Service) shortestStretch() int64 {
	shortest := int64(math.MaxInt64)
	for i := range s.Performers {
		stretch := s.personSpans(Span{0, s.Performers[i].Duration})[0]
		shortest = min(shortest, stretch.End-stretch.Start)
	}
	return shortest
}

// resourceSpan gives the time that work over a span takes from each of its resources.
func (s *Service) resourceSpan(work Span) Span { return Span{work.Start, work.End + s.Buffer} }
