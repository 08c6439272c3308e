package schedule

import "slices"

// Rule is how closely a visit must keep to its people's hours. Under none may it overlap another.
type Rule int

// The rules, strictest first.
const (
	// OnGrid is for customers: within a shift, and a whole number of steps after it opens.
	OnGrid Rule = iota
	// InShift allows any start within a shift.
	InShift
	// Overtime allows any hour, for someone who is at work that day. If the whole business is shut, that is anyone not on leave.
	Overtime
	// Anytime is for a person whom the owner has named. It also ignores their outside calendar.
	Anytime
)

// maxEndings is how many different lengths of a visit's first items are followed up, where people differ in speed.
const maxEndings = 16

// Finder places one visit in one diary. It may be reused by setting its
// exported fields, and belongs to one goroutine.
type Finder struct {
	Schedule *Schedule
	Diary    *Diary
	Visit    Visit
	Rule     Rule
	// Own are the asker's unconfirmed holds of this same visit. They stay on offer.
	Own []Placement

	day     *Day
	start   int64
	classes []classRun // on the day and its neighbours
	items   []Item     // of the placement being made
	runs    []startRun
	paths   []path
	uses    []Span
}

// Place puts the visit at a start, which must lie in day. ok is false if it does not fit there.
// The placement's items last until the finder is next used.
//
// Customers are served side by side where enough people are free, and else in
// turn. One person does all of a customer's items where that is possible. Of
// several who are free, the cheapest is taken.
func (f *Finder) Place(day *Day, start int64) (placement Placement, ok bool) {
	f.open(day)
	return f.place(start)
}

func (f *Finder) open(day *Day) {
	f.day, f.classes = day, f.Schedule.timetable(f.classes[:0], day)
}

func (f *Finder) place(start int64) (placement Placement, ok bool) {
	for _, own := range f.Own {
		if own.Start == start {
			return own, true
		}
	}
	f.start = start
	if !f.placeLines(f.Visit.breaks) && (!f.Visit.mayQueue || !f.placeLines(nil)) {
		return placement, false
	}
	placement = Placement{Span: Span{start, start}, Items: f.items}
	for i := range f.items {
		item := &f.items[i]
		placement.End = max(placement.End, item.End)
		placement.Price += item.Price
		if left := f.seatsLeft(item.Service, item.Start); left > 0 && (placement.SeatsLeft == 0 || left < placement.SeatsLeft) {
			placement.SeatsLeft = left
		}
	}
	return placement, true
}

// placeLines cuts the visit's steps into lines at the breaks, and starts them all together.
func (f *Finder) placeLines(breaks []int) bool {
	f.items = f.items[:0]
	first := 0
	for line, next := range breaks {
		if !f.placeLine(f.Visit.steps[first:next], line) {
			return false
		}
		first = next
	}
	return f.placeLine(f.Visit.steps[first:], len(breaks))
}

// placeLine adds items that follow one another. It adds nothing if they do not fit.
func (f *Finder) placeLine(steps []*Service, line int) bool {
	return f.placeWith(steps, line, nil) || f.placeWithOne(steps, line) || len(steps) > 1 && f.placeWithSeveral(steps, line)
}

// placeWith gives every step to one person or, if that is nil, each to its preferred one.
func (f *Finder) placeWith(steps []*Service, line int, person *Person) bool {
	placed, start := len(f.items), f.start
	for _, service := range steps {
		terms := service.TermsOf(person)
		if person == nil {
			terms = service.TermsOf(service.Preferred)
		}
		if terms == nil {
			f.items = f.items[:placed]
			return false
		}
		item := newItem(service, terms, start, line)
		if !f.fits(&item) {
			f.items = f.items[:placed]
			return false
		}
		f.items, start = append(f.items, item), item.End
	}
	return true
}

func newItem(service *Service, terms *Performer, start int64, line int) Item {
	return Item{Service: service, Person: terms.Person, Span: Span{start, start + terms.Duration}, Price: terms.Price, line: line}
}

// placeWithOne gives every step to the cheapest person who can do them all.
func (f *Finder) placeWithOne(steps []*Service, line int) bool {
	placed, best := len(f.items), 0 // the cheapest items so far are the last best of f.items
	var least int64
	for i := range steps[0].Performers {
		first := &steps[0].Performers[i]
		price, able := priceOfAll(first, steps[1:])
		if !able || best > 0 && price >= least || !f.placeWith(steps, line, first.Person) {
			continue
		}
		f.items = slices.Delete(f.items, placed, placed+best)
		best, least = len(steps), price
	}
	return best > 0
}

// priceOfAll is what one person asks for a first step and the rest.
func priceOfAll(first *Performer, rest []*Service) (price int64, able bool) {
	price = int64(first.Price)
	for _, service := range rest {
		terms := service.TermsOf(first.Person)
		if terms == nil {
			return 0, false
		}
		price += int64(terms.Price)
	}
	return price, true
}

// path is a way to place a line's first steps. It ends with item.
type path struct {
	item     Item
	cost     int64
	previous int // in the finder's paths
}

// placeWithSeveral finds the cheapest people for the steps. Who does one step
// matters to the next only by when it ends, so each step keeps one path for each ending.
func (f *Finder) placeWithSeveral(steps []*Service, line int) bool {
	f.paths = append(f.paths[:0], path{item: Item{Span: Span{End: f.start}}})
	from := 0
	for _, service := range steps {
		to := len(f.paths)
		for previous := from; previous < to; previous++ {
			for i := range service.Performers {
				f.extend(previous, to, newItem(service, &service.Performers[i], f.paths[previous].item.End, line))
			}
		}
		from = to
	}
	if from == len(f.paths) {
		return false
	}
	best := from
	for i := from; i < len(f.paths); i++ {
		if f.paths[i].cost < f.paths[best].cost {
			best = i
		}
	}
	placed := len(f.items)
	for ; best > 0; best = f.paths[best].previous {
		f.items = append(f.items, f.paths[best].item)
	}
	slices.Reverse(f.items[placed:])
	return true
}

// extend adds an item to a path, unless it does not fit, or a path from index rivals on ends as it does and costs no more.
func (f *Finder) extend(previous, rivals int, item Item) {
	const priceWeight = 1 << 10 // a grosz outweighs any number of the tie-breaks below
	next := path{item: item, previous: previous, cost: f.paths[previous].cost + int64(item.Price)*priceWeight}
	if item.Person != item.Service.Preferred {
		next.cost += 2
	}
	if item.Person != f.paths[previous].item.Person {
		next.cost++
	}
	rival := slices.IndexFunc(f.paths[rivals:], func(p path) bool { return p.item.End == item.End })
	switch {
	case rival >= 0 && f.paths[rivals+rival].cost <= next.cost, !f.fits(&item):
	case rival >= 0:
		f.paths[rivals+rival] = next
	case len(f.paths)-rivals < maxEndings:
		f.paths = append(f.paths, next)
	}
}
