package tally

import (
	"cmp"
	"slices"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// The parts of a search.
type (
	// Search is what one session was offered, and what it booked.
	Search = directoryv1.Search
	// Round is how each business fared in one round.
	Round = directoryv1.SearchRound
	// Booking is a booking that came of a search.
	Booking = directoryv1.SearchBooking
	// Rosters are the lists of businesses that rounds name, by their ids.
	Rosters = map[uint64]*directoryv1.Roster
)

// maxKept is the most rounds, and the most bookings, that a search keeps. The oldest go first, and then count for nothing.
const maxKept = 32

// Merge joins two parts of one customer's search, and changes neither. known may be nil.
func Merge(known, added *Search) *Search {
	bookings := slices.Concat(known.GetBookings(), added.GetBookings())
	slices.SortStableFunc(bookings, func(a, b *Booking) int { return cmp.Compare(a.GetAt(), b.GetAt()) })
	bookings = keepLatest(bookings, func(earlier, later *Booking) bool { return earlier.GetBusiness() == later.GetBusiness() })

	rounds := slices.Concat(known.GetRounds(), added.GetRounds())
	slices.SortStableFunc(rounds, func(a, b *Round) int { return cmp.Compare(a.GetAt(), b.GetAt()) })
	rounds = keepLatest(rounds, func(earlier, later *Round) bool {
		isBetween := func(b *Booking) bool { return earlier.GetAt() <= b.GetAt() && b.GetAt() < later.GetAt() }
		return asksTheSame(earlier, later) && !slices.ContainsFunc(bookings, isBetween)
	})
	return &Search{Customer: added.GetCustomer(), Rounds: rounds, Bookings: bookings}
}

func asksTheSame(a, b *Round) bool {
	return a.GetRoster() == b.GetRoster() && a.GetByName() == b.GetByName() && a.GetTrade() == b.GetTrade() && a.GetTown() == b.GetTown()
}

// keepLatest drops from a list, which is oldest first, whatever a later item replaces.
func keepLatest[T any](items []T, isReplaced func(earlier, later T) bool) (kept []T) {
	for _, item := range slices.Backward(items) {
		if len(kept) < maxKept && !slices.ContainsFunc(kept, func(later T) bool { return isReplaced(item, later) }) {
			kept = append(kept, item)
		}
	}
	slices.Reverse(kept)
	return kept
}

// dayOf is the day, in UTC, of a search's last round or booking.
func dayOf(search *Search) schedule.Date {
	const microsecondsPerDay = schedule.SecondsPerDay * 1_000_000
	var last int64
	for _, round := range search.GetRounds() {
		last = max(last, round.GetAt())
	}
	for _, booking := range search.GetBookings() {
		last = max(last, booking.GetAt())
	}
	return schedule.Date(last / microsecondsPerDay)
}

// decidingFirst orders a search's rounds by their say in how it ended: those that led up to its
// last booking, and then any that came after it, each from the latest back.
func decidingFirst(search *Search) []*Round {
	rounds := slices.Clone(search.GetRounds())
	slices.Reverse(rounds)
	bookings := search.GetBookings()
	if len(bookings) == 0 {
		return rounds
	}
	bookedAt := bookings[len(bookings)-1].GetAt()
	afterwards := max(0, slices.IndexFunc(rounds, func(round *Round) bool { return round.GetAt() <= bookedAt }))
	return slices.Concat(rounds[afterwards:], rounds[:afterwards])
}
