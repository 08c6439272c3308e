package schedule

import (
	"cmp"
	"slices"
	"sort"
)

// Kind is what a claim takes, and for what. The database spells it the same way.
type Kind string

// The kinds of claim. The first four take a person.
const (
	ForVisit   Kind = "visit"
	ForClass   Kind = "class" // teaching one that has a seat taken
	ForBlock   Kind = "block"
	ForOutside Kind = "outside"  // an event of an outside calendar
	OfResource Kind = "resource" // one unit of it
	OfSeat     Kind = "seat"     // one seat of a class; its span is only the class's first second
)

// DefaultStaff is the id of the one person of a business that lists nobody.
const DefaultStaff = "main"

// Claim is a stretch of time that is taken.
type Claim struct {
	Kind Kind
	// ID names the person, the resource or the class's service.
	ID string
	Span
}

// Diary is what is taken at one business, arranged for searching. It never
// changes, and fits only the schedule that it was made for. The zero value is empty.
type Diary struct {
	// openings are those of the days from firstDate on, if any have been worked out. Each day's end at its index in dayEnds.
	firstDate Date
	openings  []opening
	dayEnds   []int

	booked, outside []lane // by person
	resources       []usage
	seats           map[classKey]int
	// taught has the classes that hold their teacher, by the teacher's id.
	taught map[classKey]bool
	// unstaffed are the visits of people who have left. Each still needs someone.
	unstaffed []Span
}

// lane is one person's taken time: in order, and with neighbours joined.
type lane []Span

// usage is the claims on one resource, in order of start.
type usage struct {
	claims  []Span
	longest int64
}

// classKey is a class's start, with the id of its service or its teacher.
type classKey struct {
	id    string
	start int64
}

// NewDiary arranges claims, which may come in any order.
func (s *Schedule) NewDiary(claims []Claim) *Diary {
	d := &Diary{}
	people := make(map[string]int, len(s.Staff))
	for _, person := range s.Staff {
		people[person.ID] = person.Index
	}
	for _, claim := range claims {
		person, isStaff := people[claim.ID]
		if claim.Kind == ForClass {
			d.addTaught(claim)
		}
		switch {
		case claim.Kind == OfSeat:
			d.addSeat(claim)
		case claim.Kind == OfResource:
			d.addUse(s, claim)
		case isStaff && claim.Kind == ForOutside:
			d.outside = withSpan(d.outside, len(s.Staff), person, claim.Span)
		case isStaff:
			d.booked = withSpan(d.booked, len(s.Staff), person, claim.Span)
		case claim.Kind == ForVisit, claim.ID == DefaultStaff: // a block leaves with its person, unless it was the whole business's
			d.unstaffed = append(d.unstaffed, claim.Span)
		}
	}
	for _, lanes := range [][]lane{d.booked, d.outside} {
		for i := range lanes {
			lanes[i] = slices.Clone(union(lanes[i]))
		}
	}
	for _, resource := range d.resources {
		slices.SortFunc(resource.claims, byStart)
	}
	return d
}

func withSpan(lanes []lane, people, person int, span Span) []lane {
	if lanes == nil {
		lanes = make([]lane, people)
	}
	lanes[person] = append(lanes[person], span)
	return lanes
}

func (d *Diary) addSeat(claim Claim) {
	if d.seats == nil {
		d.seats = map[classKey]int{}
	}
	d.seats[classKey{claim.ID, claim.Start}]++
}

func (d *Diary) addTaught(claim Claim) {
	if d.taught == nil {
		d.taught = map[classKey]bool{}
	}
	d.taught[classKey{claim.ID, claim.Start}] = true
}

// addUse ignores a resource that the business no longer has.
func (d *Diary) addUse(s *Schedule, claim Claim) {
	index := slices.IndexFunc(s.Resources, func(r *Resource) bool { return r.ID == claim.ID })
	if index < 0 {
		return
	}
	if d.resources == nil {
		d.resources = make([]usage, len(s.Resources))
	}
	used := &d.resources[index]
	used.claims, used.longest = append(used.claims, claim.Span), max(used.longest, claim.End-claim.Start)
}

// Size is about how many spans the diary keeps.
func (d *Diary) Size() int {
	size := len(d.openings) + len(d.seats) + len(d.taught) + len(d.unstaffed)
	for _, taken := range slices.Concat(d.booked, d.outside) {
		size += 1 + len(taken)
	}
	for _, used := range d.resources {
		size += 1 + len(used.claims)
	}
	return size
}

func byStart(a, b Span) int { return cmp.Compare(a.Start, b.Start) }

// union sorts spans in place, and joins those that touch. Empty ones are dropped.
func union(spans []Span) []Span {
	slices.SortFunc(spans, byStart)
	joined := spans[:0]
	for _, span := range spans {
		switch last := len(joined) - 1; {
		case span.IsEmpty():
		case last >= 0 && span.Start <= joined[last].End:
			joined[last].End = max(joined[last].End, span.End)
		default:
			joined = append(joined, span)
		}
	}
	return joined
}

func laneOf(lanes []lane, person *Person) lane {
	if lanes == nil {
		return nil
	}
	return lanes[person.Index]
}

// from drops what has ended by an instant.
func (l lane) from(instant int64) lane {
	return l[sort.Search(len(l), func(i int) bool { return l[i].End > instant }):]
}

func (l lane) isFree(span Span) bool {
	rest := l.from(span.Start)
	return len(rest) == 0 || rest[0].Start >= span.End
}

// appendUses adds the claims on a resource that overlap a span.
func (d *Diary) appendUses(uses []Span, resource *Resource, span Span) []Span {
	if d.resources == nil {
		return uses
	}
	used := &d.resources[resource.Index]
	first := sort.Search(len(used.claims), func(i int) bool { return used.claims[i].Start > span.Start-used.longest })
	for _, claim := range used.claims[first:] {
		if claim.Start >= span.End {
			break
		}
		if claim.End > span.Start {
			uses = append(uses, claim)
		}
	}
	return uses
}
