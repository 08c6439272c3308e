package test

import (
	"slices"
	"strings"
	"time"
)

// oracle finds free starts by brute force, from the catalogue's rules alone. It shares no code with the hub.
// Its times are whole minutes after origin.
type oracle struct {
	*drawnBusiness

	origin time.Time
	// wall is what the business's clock shows at each minute, as if it were UTC.
	wall   []time.Time
	shifts map[*drawnPerson][]stretch
	// taken counts the claims on each person and resource, minute by minute.
	taken map[string][]int
	// seats has the free seats of each class that runs.
	seats map[classAt]int
}

type stretch struct{ from, to int }

type classAt struct {
	service *drawnService
	start   int
}

// piece is one service for one customer. Customers who are served side by side are in different lanes.
type piece struct {
	service                 *drawnService
	person                  *drawnPerson
	start, end, price, lane int
}

// plan is one way to serve a whole visit.
type plan []piece

// wish is what a caller asks for. staff may be nil.
type wish struct {
	services []*drawnService
	staff    *drawnPerson
	people   int
}

const (
	minutesInDay = 24 * 60
	oracleDays   = 10
)

func newOracle(business *drawnBusiness, zone *time.Location, now time.Time) *oracle {
	o := &oracle{
		drawnBusiness: business, origin: now.Truncate(24*time.Hour).AddDate(0, 0, -3).In(zone),
		shifts: map[*drawnPerson][]stretch{}, taken: map[string][]int{}, seats: map[classAt]int{},
	}
	for minute := range oracleDays * minutesInDay {
		_, offset := o.instant(minute).Zone()
		o.wall = append(o.wall, o.instant(minute).UTC().Add(time.Duration(offset)*time.Second))
	}
	for _, name := range []string{"a", "b", "c", "d", "laser", "chair"} {
		o.taken[name] = make([]int, len(o.wall))
	}
	for days := 1; days < oracleDays-2; days++ {
		date := o.origin.UTC().AddDate(0, 0, days)
		for _, person := range o.Staff {
			o.shifts[person] = append(o.shifts[person], o.shiftsOn(person, date)...)
		}
		o.holdClasses(date)
	}
	return o
}

func (o *oracle) instant(minute int) time.Time {
	return o.origin.Add(time.Duration(minute) * time.Minute)
}

// at is the first minute at which the clock shows a time of a date, or a later one.
func (o *oracle) at(date time.Time, clock int) int {
	wanted := date.Add(time.Duration(clock) * time.Minute)
	return slices.IndexFunc(o.wall, func(shown time.Time) bool { return !shown.Before(wanted) })
}

func minutesOf(hhmm string) int {
	hours, minutes, _ := strings.Cut(hhmm, ":")
	length, _ := time.ParseDuration(hours + "h" + minutes + "m")
	return int(length.Minutes())
}

func weekdayOf(date time.Time) string { return strings.ToLower(date.Format("Mon")) }

// openMinutes marks the wall-clock minutes of some periods, which may pass midnight.
func openMinutes(hours []string) (open [2 * minutesInDay]bool) {
	for _, period := range hours {
		from, to := minutesOf(period[:5]), minutesOf(period[6:])
		if to < from {
			to += minutesInDay
		}
		for minute := from; minute < to; minute++ {
			open[minute] = true
		}
	}
	return open
}

func (o *oracle) usualHours(person *drawnPerson, date time.Time) []string {
	switch {
	case person.Rota != nil:
		monday, _ := time.Parse(time.DateOnly, person.Rota.From)
		monday = monday.AddDate(0, 0, -7*len(person.Rota.Weeks)*100) // a rota also runs before its first week
		weeks := int(date.Sub(monday).Hours()) / (7 * 24)
		return person.Rota.Weeks[weeks%len(person.Rota.Weeks)][weekdayOf(date)]
	case person.Hours != nil:
		return person.Hours[weekdayOf(date)]
	}
	return o.Hours[weekdayOf(date)]
}

func (o *oracle) isClosed(person *drawnPerson, day string) bool {
	return slices.Contains(o.Closed, day) || slices.Contains(person.Closed, day)
}

// restsOn knows the holidays near the dates that are tested.
func (o *oracle) restsOn(day string) bool {
	return !o.OpenOnHolidays && slices.Contains([]string{"2027-03-28", "2027-03-29", "2027-11-01", "2027-12-24", "2027-12-25", "2027-12-26"}, day)
}

func (o *oracle) shiftsOn(person *drawnPerson, date time.Time) (shifts []stretch) {
	day := date.Format(time.DateOnly)
	hours, limit := o.usualHours(person, date), []string(nil)
	switch {
	case o.isClosed(person, day):
		return nil
	case person.HoursOn[day] != nil:
		hours = person.HoursOn[day]
	case o.HoursOn[day] != nil && person.Hours == nil && person.Rota == nil:
		hours = o.HoursOn[day]
	case o.HoursOn[day] != nil:
		limit = o.HoursOn[day]
	case o.restsOn(day):
		return nil
	}
	open, allowed, since := openMinutes(hours), openMinutes(limit), 0
	for minute := range open {
		if open[minute] && (limit == nil || allowed[minute]) {
			continue
		}
		if since < minute {
			shifts = append(shifts, stretch{o.at(date, since), o.at(date, minute)})
		}
		since = minute + 1
	}
	return shifts
}

// holdClasses gives a date's classes their teacher and resources. A class need not lie within the usual weekly hours.
func (o *oracle) holdClasses(date time.Time) {
	day := date.Format(time.DateOnly)
	for _, service := range o.Services {
		for _, hhmm := range service.Classes[weekdayOf(date)] {
			teacher := o.performers(service)[0]
			class := newPiece(service, teacher, o.at(date, minutesOf(hhmm)), 0)
			runs := !o.isClosed(teacher, day) && !o.restsOn(day)
			if teacher.Rota != nil || teacher.HoursOn[day] != nil || o.HoursOn[day] != nil {
				runs = slices.ContainsFunc(o.shiftsOn(teacher, date), class.isWithin)
			}
			if !runs {
				continue
			}
			o.seats[classAt{service, class.start}] = service.Seats
			for claim := range class.claims() {
				o.taken[claim.what][claim.minute]++
			}
		}
	}
}

func newPiece(service *drawnService, person *drawnPerson, start, lane int) piece {
	terms, isOwn := service.ByStaff[person.ID]
	if !isOwn {
		terms = service.drawnTerms
	}
	return piece{service, person, start, start + terms.DurationMin, terms.Price, lane}
}

func (p piece) isWithin(shift stretch) bool { return shift.from <= p.start && p.end <= shift.to }

// minuteClaim is one minute of a person, or of a resource for one lane.
type minuteClaim struct {
	what         string
	minute, lane int
}

func (p piece) claims() func(func(minuteClaim) bool) {
	return func(yield func(minuteClaim) bool) {
		gap := p.start + p.service.Gap["afterMin"]
		gapEnd := gap + p.service.Gap["min"]
		for minute := p.start - p.service.Travel["min"]; minute < p.end+p.service.BufferMin; minute++ {
			if (minute < gap || minute >= gapEnd) && !yield(minuteClaim{p.person.ID, minute, 0}) {
				return
			}
			for _, resource := range p.service.Uses {
				if minute >= p.start && !yield(minuteClaim{resource, minute, p.lane}) {
					return
				}
			}
		}
	}
}

func (o *oracle) capacity(what string) int {
	for _, resource := range o.Resources {
		if resource.ID == what {
			return resource.Count
		}
	}
	return 1
}

// book adds a plan to what is taken, or with a sign of -1 removes it. A visit's own buffers do not count twice.
func (o *oracle) book(visit plan, sign int) (isWithinLimits bool) {
	isWithinLimits = true
	counted := map[minuteClaim]bool{}
	for _, p := range visit {
		if class := (classAt{p.service, p.start}); p.service.Seats > 0 {
			o.seats[class] -= sign
			isWithinLimits = isWithinLimits && o.seats[class] >= 0
			continue
		}
		for claim := range p.claims() {
			if !counted[claim] {
				counted[claim] = true
				o.taken[claim.what][claim.minute] += sign
				isWithinLimits = isWithinLimits && o.taken[claim.what][claim.minute] <= o.capacity(claim.what)
			}
		}
	}
	return isWithinLimits
}

// mayFollow holds a piece against its person's hours, the diary and the visit's other lanes.
func (o *oracle) mayFollow(before plan, p piece) bool {
	if p.service.Seats > 0 {
		return o.seats[classAt{p.service, p.start}] > 0
	}
	isOnShift := slices.ContainsFunc(o.shifts[p.person], func(shift stretch) bool {
		return p.isWithin(shift) && (len(before) > 0 || (p.start-shift.from)%o.StepMin == 0)
	})
	if !isOnShift {
		return false
	}
	for claim := range p.claims() {
		if o.taken[claim.what][claim.minute] >= o.capacity(claim.what) {
			return false
		}
	}
	return !slices.ContainsFunc(before, func(other piece) bool { return other.person == p.person && other.start < p.end && p.start < other.end })
}

// plans tries every assignment of people to a wish at a start.
func (o *oracle) plans(w wish, start int, sideBySide bool) (found []plan) {
	var extend func(before plan)
	extend = func(before plan) {
		customer, step := len(before)/len(w.services), len(before)%len(w.services)
		if customer == w.people {
			if o.book(before, 1) {
				found = append(found, slices.Clone(before))
			}
			o.book(before, -1)
			return
		}
		from, lane, service := start, 0, w.services[step]
		if sideBySide {
			lane = customer
		}
		if len(before) > 0 && before[len(before)-1].lane == lane {
			from = before[len(before)-1].end
		}
		able := o.performers(service)
		if slices.Contains(able, w.staff) {
			able = []*drawnPerson{w.staff}
		}
		for _, person := range able {
			if next := newPiece(service, person, from, lane); o.mayFollow(before, next) {
				extend(append(before, next))
			}
		}
	}
	extend(nil)
	return found
}

// inTurn is the plans that serve the customers one after another. A class seats them together.
func (o *oracle) inTurn(w wish, start int) []plan {
	if w.people > 1 && slices.ContainsFunc(w.services, func(s *drawnService) bool { return s.Seats > 0 }) {
		return nil
	}
	return o.plans(w, start, false)
}

// best is the plans that the rules prefer: side by side, then with one person, then the cheapest.
func (o *oracle) best(w wish, start int) []plan {
	var found []plan
	if w.people > 1 {
		found = o.plans(w, start, true)
	}
	if len(found) == 0 {
		found = o.inTurn(w, start)
		if withOne := slices.DeleteFunc(slices.Clone(found), plan.hasSeveralPeople); len(withOne) > 0 {
			found = withOne
		}
	}
	if len(found) == 0 {
		return nil
	}
	least := slices.MinFunc(found, func(a, b plan) int { return a.price() - b.price() }).price()
	return slices.DeleteFunc(found, func(visit plan) bool { return visit.price() > least })
}

func (v plan) hasSeveralPeople() bool {
	return slices.ContainsFunc(v, func(p piece) bool { return p.person != v[0].person })
}

func (v plan) price() (total int) {
	for _, p := range v {
		total += p.price
	}
	return total
}

func (v plan) end() int { return slices.MaxFunc(v, func(a, b piece) int { return a.end - b.end }).end }

// isBookable keeps to the notice and the horizon.
func (o *oracle) isBookable(start int, now time.Time) bool {
	lastDay := now.In(o.origin.Location()).AddDate(0, 0, o.HorizonDays).Format(time.DateOnly)
	return o.instant(start).Sub(now) >= time.Duration(o.NoticeMin)*time.Minute && o.wall[start].Format(time.DateOnly) <= lastDay
}
