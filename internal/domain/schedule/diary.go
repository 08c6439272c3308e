package schedule

import (
	"cmp"
	"math"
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

// stretch is a [Span] in half the room. It reaches from 1970 to 2106.
type stretch struct{ start, end uint32 }

func stretchOf(span Span) stretch {
	clamp := func(instant int64) uint32 { return uint32(min(max(instant, 0), math.MaxUint32)) }
	return stretch{clamp(span.Start), clamp(span.End)}
}

func (s stretch) span() Span { return Span{int64(s.start), int64(s.end)} }

// lane is taken time, in order of start. In a person's, neighbours are joined.
type lane []stretch

func laneFrom(spans []Span) lane {
	packed := make(lane, len(spans))
	for i, span := range spans {
		packed[i] = stretchOf(span)
	}
	return packed
}

// usage is the claims on one resource.
type usage struct {
	claims  lane
	longest int64
}

// classKey is a class's start, with the id of its service or its teacher.
type classKey struct {
	id    string
	start int64
}

// NewDiary arranges claims, which may come in any order. It ignores a resource that the business no longer has.
func (s *Schedule) NewDiary(claims []Claim) *Diary {
	d := &Diary{}
	booked, outside, used := map[string][]Span{}, map[string][]Span{}, map[string][]Span{}
	for _, claim := range claims {
		switch claim.Kind {
		case OfSeat:
			d.addSeat(claim)
		case OfResource:
			used[claim.ID] = append(used[claim.ID], claim.Span)
		case ForOutside:
			outside[claim.ID] = append(outside[claim.ID], claim.Span)
		case ForClass:
			d.addTaught(claim)
			fallthrough
		default:
			booked[claim.ID] = append(booked[claim.ID], claim.Span)
		}
	}
	d.booked, d.outside, d.resources = s.takeLanes(booked), s.takeLanes(outside), s.usages(used)
	for _, claim := range claims {
		// A block leaves with its person, unless it was the whole business's.
		needsSomeone := claim.Kind == ForVisit || claim.Kind == ForBlock && claim.ID == DefaultStaff
		if len(booked) > 0 && needsSomeone && booked[claim.ID] != nil {
			d.unstaffed = append(d.unstaffed, claim.Span)
		}
	}
	return d
}

// takeLanes moves the staff's spans out of a map and into lanes. What is left in it is of people who have gone.
func (s *Schedule) takeLanes(spans map[string][]Span) []lane {
	if len(spans) == 0 {
		return nil
	}
	lanes := make([]lane, len(s.Staff))
	for i, person := range s.Staff {
		lanes[i] = laneFrom(union(spans[person.ID]))
		delete(spans, person.ID)
	}
	return lanes
}

func (s *Schedule) usages(spans map[string][]Span) []usage {
	if len(spans) == 0 {
		return nil
	}
	usages := make([]usage, len(s.Resources))
	for i, resource := range s.Resources {
		claims := spans[resource.ID]
		slices.SortFunc(claims, byStart)
		usages[i].claims = laneFrom(claims)
		for _, claim := range claims {
			usages[i].longest = max(usages[i].longest, claim.End-claim.Start)
		}
	}
	return usages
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

// Bytes is about how much memory the diary keeps.
func (d *Diary) Bytes() int {
	const ofDiary, ofOpening, ofLane, ofStretch, ofOther = 256, 10, 32, 8, 64
	bytes := ofDiary + ofOpening*len(d.openings) + ofOther*(len(d.seats)+len(d.taught)+len(d.unstaffed))
	for _, taken := range slices.Concat(d.booked, d.outside) {
		bytes += ofLane + ofStretch*len(taken)
	}
	for _, used := range d.resources {
		bytes += ofLane + ofStretch*len(used.claims)
	}
	return bytes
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
	return l[sort.Search(len(l), func(i int) bool { return int64(l[i].end) > instant }):]
}

func (l lane) isFree(span Span) bool {
	rest := l.from(span.Start)
	return len(rest) == 0 || int64(rest[0].start) >= span.End
}

// appendUses adds the claims on a resource that overlap a span.
func (d *Diary) appendUses(uses []Span, resource *Resource, span Span) []Span {
	if d.resources == nil {
		return uses
	}
	used := &d.resources[resource.Index]
	first := sort.Search(len(used.claims), func(i int) bool { return int64(used.claims[i].start) > span.Start-used.longest })
	for _, packed := range used.claims[first:] {
		claim := packed.span()
		if claim.Start >= span.End {
			break
		}
		if claim.End > span.Start {
			uses = append(uses, claim)
		}
	}
	return uses
}
