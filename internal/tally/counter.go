package tally

import (
	"slices"

	"github.com/intenthub/intenthub/internal/domain/schedule"
)

// Counter sums up how changes to some searches change the counts of customers.
type Counter struct {
	// Businesses has the changes to each business's counts.
	Businesses map[BusinessDay]*Counts
	// Unmet has the changes to the counts of those who found no offer where they asked.
	Unmet map[DemandDay]Unmet

	rosters Rosters
	// columns saves looking up each business of a roster again for every search.
	columns map[rosterDay][]*Counts
	// pass numbers the calls of count.
	pass int
}

// BusinessDay names one business's counts of one day.
type BusinessDay struct {
	Business string
	Day      schedule.Date
}

// Counts has a number of customers for each verdict.
type Counts struct {
	Customers [Verdicts]int32
	// countedIn is the last pass that has counted here.
	countedIn int
}

// DemandDay names the unmet demand for one trade in one town on one day.
type DemandDay struct {
	Trade, Town string
	Day         schedule.Date
}

// Unmet counts the customers who got no offer, and those who got some only from the towns around.
type Unmet struct{ NoBid, Widened int32 }

type rosterDay struct {
	roster uint64
	day    schedule.Date
}

// NewCounter returns a counter for searches whose rounds are all whole with those rosters.
func NewCounter(rosters Rosters) *Counter {
	return &Counter{Businesses: map[BusinessDay]*Counts{}, Unmet: map[DemandDay]Unmet{}, rosters: rosters, columns: map[rosterDay][]*Counts{}}
}

// Replace takes back what a search counted for, and adds what it counts for now. before is nil for a new one.
func (c *Counter) Replace(before, after *Search) {
	c.count(before, -1)
	c.count(after, +1)
}

// count gives each business of a search one verdict: the first that is found for it.
func (c *Counter) count(search *Search, change int32) {
	c.pass++
	day, rounds := dayOf(search), decidingFirst(search)
	record := func(counts *Counts, verdict Verdict) {
		if counts.countedIn != c.pass {
			counts.countedIn = c.pass
			counts.Customers[verdict] += change
		}
	}
	for _, booking := range search.GetBookings() {
		record(c.countsOf(booking.GetBusiness(), day), c.winOf(booking.GetBusiness(), rounds))
	}
	for _, round := range rounds {
		column, winner := c.columnOf(round.GetRoster(), day), c.bookedOffer(round, search.GetBookings())
		for offer, place := range round.GetShown().GetPlaces() {
			record(column[place], lossOf(round, offer, winner, search.GetBookings()))
		}
		for place, verdict := range round.GetVerdicts() {
			record(column[place], Verdict(verdict))
		}
	}
	c.countUnmet(rounds, day, change)
}

// winOf says why a business was booked. One that the customer first found among others was not won by its name.
func (c *Counter) winOf(business string, rounds []*Round) Verdict {
	verdict := Won
	for _, round := range rounds {
		switch offer := c.offerOf(round, business); {
		case offer < 0:
		case round.GetByName():
			verdict = WonByName
		default:
			return whyWon(round, offer)
		}
	}
	return verdict
}

// lossOf says why an offer that was shown was not booked. winner is negative if none of its round was.
func lossOf(round *Round, offer, winner int, bookings []*Booking) Verdict {
	switch {
	case winner >= 0:
		return whyLost(round, offer, winner)
	case slices.ContainsFunc(bookings, func(booking *Booking) bool { return booking.GetTrade() == round.GetTrade() }):
		return BookedElsewhere
	}
	return BookedNowhere
}

// bookedOffer is the index of the round's offer whose business was booked last for that trade, or -1.
func (c *Counter) bookedOffer(round *Round, bookings []*Booking) int {
	for _, booking := range slices.Backward(bookings) {
		if offer := c.offerOf(round, booking.GetBusiness()); offer >= 0 && booking.GetTrade() == round.GetTrade() {
			return offer
		}
	}
	return -1
}

// offerOf is the index of a business's offer among those that a round showed, or -1.
func (c *Counter) offerOf(round *Round, business string) int {
	roster := c.rosters[round.GetRoster()].GetBusinesses()
	return slices.IndexFunc(round.GetShown().GetPlaces(), func(place int64) bool { return roster[place] == business })
}

// countUnmet counts a search once for each trade and town. A round for one chosen business says nothing of what the market lacks.
func (c *Counter) countUnmet(rounds []*Round, day schedule.Date, change int32) {
	var counted []DemandDay
	for _, round := range rounds {
		asked := DemandDay{round.GetTrade(), round.GetTown(), day}
		if round.GetByName() || slices.Contains(counted, asked) {
			continue
		}
		counted = append(counted, asked)
		unmet := c.Unmet[asked]
		switch {
		case len(round.GetShown().GetPlaces()) == 0:
			unmet.NoBid += change
		case round.GetWidened():
			unmet.Widened += change
		default:
			continue
		}
		c.Unmet[asked] = unmet
	}
}

// columnOf gives the counts of a roster's businesses, in its order.
func (c *Counter) columnOf(roster uint64, day schedule.Date) []*Counts {
	column, known := c.columns[rosterDay{roster, day}]
	if !known {
		for _, business := range c.rosters[roster].GetBusinesses() {
			column = append(column, c.countsOf(business, day))
		}
		c.columns[rosterDay{roster, day}] = column
	}
	return column
}

func (c *Counter) countsOf(business string, day schedule.Date) *Counts {
	key := BusinessDay{business, day}
	if c.Businesses[key] == nil {
		c.Businesses[key] = &Counts{}
	}
	return c.Businesses[key]
}
