package store

import (
	"strings"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

const (
	overlapGuard  = "allocations_never_overlap"
	capacityGuard = "allocations_within_capacity"
)

// force takes an hour of one unit without looking at what is taken, as a faulty hub would.
func force(t *testing.T, s *Store, kind schedule.Kind, id string, start int64, unit, capacity int) error {
	add := anHourAt(start, time.Hour)
	add.Plan.Place = func(b *booking.Booking, _ []schedule.Allocation) ([]schedule.Allocation, error) {
		b.Span = hourFrom(start)
		return []schedule.Allocation{{Claim: schedule.Claim{Kind: kind, ID: id, Span: b.Span}, Owner: b.ID, Unit: unit, Capacity: capacity}}, nil
	}
	_, err := s.Add(t.Context(), add)
	return err
}

func refusedBy(t *testing.T, guard string, err error) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), guard) {
		t.Errorf("got the error %v, want one from %s", err, guard)
	}
}

func TestTheDatabaseItselfRefuses(t *testing.T) {
	t.Parallel()
	onEachStore(t, map[string]func(*testing.T, *Store){
		"TwoClaimsOnOnePerson": func(t *testing.T, s *Store) {
			added(t, s, ten, time.Hour)
			testbed.Must(t, force(t, s, schedule.ForBlock, "ola", ten+hour, 0, 1))
			testbed.Must(t, force(t, s, schedule.ForVisit, "ewa", ten, 0, 1))
			for _, kind := range []schedule.Kind{schedule.ForVisit, schedule.ForBlock} {
				refusedBy(t, overlapGuard, force(t, s, kind, "ola", ten-hour+1, 0, 1))
				refusedBy(t, overlapGuard, force(t, s, kind, "ola", ten+2*hour-1, 0, 1))
				refusedBy(t, capacityGuard, force(t, s, kind, "ola", ten, 1, 2))
			}
		},
		"AnUpdateIntoAnOverlap": func(t *testing.T, s *Store) {
			added(t, s, ten, time.Hour)
			later := added(t, s, ten+hour, time.Hour)
			refusedBy(t, overlapGuard, s.db.Write(t.Context(), func(tx database.Tx) error {
				_, err := tx.Exec(t.Context(), `UPDATE allocations SET starts_at = starts_at - 1 WHERE owner = $1`, later.ID)
				return err
			}))
		},
		"MoreClaimsOnAResourceThanItsCount": func(t *testing.T, s *Store) { fillTwoUnits(t, s, schedule.OfResource) },
		"MoreSeatsThanAClassHas":            func(t *testing.T, s *Store) { fillTwoUnits(t, s, schedule.OfSeat) },
	})
}

// fillTwoUnits names its thing as a person is named, which must not make them rivals.
func fillTwoUnits(t *testing.T, s *Store, kind schedule.Kind) {
	added(t, s, ten, time.Hour)
	for unit := range 2 {
		testbed.Must(t, force(t, s, kind, "ola", ten, unit, 2))
		refusedBy(t, overlapGuard, force(t, s, kind, "ola", ten, unit, 2))
		refusedBy(t, overlapGuard, force(t, s, kind, "ola", ten+hour-1, unit, 2))
	}
	refusedBy(t, capacityGuard, force(t, s, kind, "ola", ten, 2, 2))
	refusedBy(t, capacityGuard, force(t, s, kind, "ola", ten, -1, 2))
	testbed.Same(t, "claims", len(busyAt(t, s, ten)), 3)
}
