package schedule

import (
	"slices"
	"strconv"
)

// Allocation is a claim as the database keeps it. No two may overlap on one unit of one person, resource or class.
type Allocation struct {
	Claim
	// Owner is a booking's id or, for a class's teacher and resources, a [ClassOwner].
	Owner string
	// Unit is below Capacity. A person has one unit.
	Unit, Capacity int
}

// ClassOwner names one run of a class, which holds its teacher and resources for all of its seats.
func ClassOwner(service string, start int64) string {
	return "class/" + service + "/" + strconv.FormatInt(start, 10)
}

// allocator gives out the units that are not taken yet.
type allocator struct {
	taken []Allocation // what was there before, and then what it has added
	full  bool
}

// Allocate turns a placement into allocations that overlap neither each other nor the
// taken ones. ok is false if units have run out, which Place has ruled out for the same claims.
func (p *Placement) Allocate(owner string, kind Kind, taken []Allocation) (added []Allocation, ok bool) {
	a := allocator{taken: slices.Clip(taken)}
	var people []*Person
	for i := range p.Items {
		item := &p.Items[i]
		if item.Service.Class != nil {
			a.takeSeat(owner, item)
		} else if !slices.Contains(people, item.Person) {
			people = append(people, item.Person)
			a.takePerson(owner, kind, item.Person, p.Items)
		}
	}
	for line := range p.Items[len(p.Items)-1].line + 1 {
		for _, resource := range p.resources() {
			for _, span := range appendLineUses(nil, p.Items, line, resource) {
				a.takeUnits(owner, Claim{OfResource, resource.ID, span}, resource.Count)
			}
		}
	}
	return a.taken[len(taken):], !a.full
}

func (p *Placement) resources() (used []*Resource) {
	for i := range p.Items {
		for _, resource := range p.Items[i].Service.Uses {
			if !slices.Contains(used, resource) {
				used = append(used, resource)
			}
		}
	}
	return used
}

// takePerson joins a person's items, since a buffer or a journey does not keep them from the same visit.
func (a *allocator) takePerson(owner string, kind Kind, person *Person, items []Item) {
	var spans []Span
	for i := range items {
		if item := &items[i]; item.Person == person && item.Service.Class == nil {
			parts := item.Service.personSpans(item.Span)
			spans = append(spans, parts[:]...)
		}
	}
	for _, span := range union(spans) {
		a.taken = append(a.taken, Allocation{Claim: Claim{kind, person.ID, span}, Owner: owner, Capacity: 1})
	}
}

// takeSeat also gives the class its teacher and resources, where it does not hold them yet.
func (a *allocator) takeSeat(owner string, item *Item) {
	service, class := item.Service, ClassOwner(item.Service.ID, item.Start)
	span := service.resourceSpan(item.Span)
	if !slices.ContainsFunc(a.taken, func(other Allocation) bool { return other.Owner == class }) {
		for _, resource := range service.Uses {
			a.takeUnits(class, Claim{OfResource, resource.ID, span}, resource.Count)
		}
	}
	hasTeacher := func(other Allocation) bool {
		return other.Kind == ForClass && other.ID == item.Person.ID && other.Start == item.Start
	}
	if !slices.ContainsFunc(a.taken, hasTeacher) {
		a.taken = append(a.taken, Allocation{Claim: Claim{ForClass, item.Person.ID, span}, Owner: class, Capacity: 1})
	}
	a.takeUnits(owner, Claim{OfSeat, service.ID, Span{item.Start, item.Start + 1}}, service.Class.Seats)
}

// takeUnits covers a claim with whichever units are free. Units are alike, so
// where none is free throughout, it goes on with another.
func (a *allocator) takeUnits(owner string, claim Claim, capacity int) {
	for from := claim.Start; from < claim.End; {
		freeUntil := slices.Repeat([]int64{claim.End}, capacity)
		for _, other := range a.taken {
			if other.Kind == claim.Kind && other.ID == claim.ID && other.Unit < capacity && other.End > from {
				freeUntil[other.Unit] = min(freeUntil[other.Unit], other.Start)
			}
		}
		until := slices.Max(freeUntil)
		if until <= from {
			a.full = true
			return
		}
		part := Claim{claim.Kind, claim.ID, Span{from, until}}
		a.taken = append(a.taken, Allocation{Claim: part, Owner: owner, Unit: slices.Index(freeUntil, until), Capacity: capacity})
		from = until
	}
}
