package store

import (
	"cmp"
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/feed"
)

// write is one transaction, with the locks of the businesses that it may change.
type write struct {
	ctx      context.Context
	tx       database.Tx
	diaries  *feed.Changes
	observer Observer
	changes  []change
}

type change struct{ before, after *booking.Booking }

// now is the database's time when the locks were granted. It costs nothing after a read.
func (w *write) now() (time.Time, error) { return w.tx.LockedAt(w.ctx) }

func (w *write) add(add Addition) (*booking.Booking, error) {
	wanted := add.Booking
	var taken []schedule.Allocation
	if add.Replaces != nil {
		_, _, err := w.change(add.Replaces.ID, func(old *booking.Booking, now time.Time) (bool, error) { return old.GiveWayTo(wanted, now) }, nil)
		if err != nil {
			return nil, err
		}
	}
	if add.Plan != nil {
		var err error
		if taken, err = w.taken(wanted.Business(), add.Plan.Around); err != nil {
			return nil, err
		}
	}
	if add.Plan == nil || len(taken) > 0 { // else there is no earlier one, for it would have taken this time
		if earlier, err := w.repeated(wanted); earlier != nil || err != nil {
			return earlier, err
		}
	}
	_, err := w.insert(add, taken)
	return wanted, err
}

// repeated finds the same booking, made a moment ago through another replica.
func (w *write) repeated(wanted *booking.Booking) (*booking.Booking, error) {
	earlier, now, err := readBookings(w.ctx, w.tx, `session = $1`+byAge, wanted.Session)
	for _, b := range earlier {
		if !b.Lapse(now) && b.IsRepeatedBy(wanted) {
			return b, nil
		}
	}
	return nil, err
}

// insert places and stores a new booking, and returns what it occupies.
func (w *write) insert(add Addition, taken []schedule.Allocation) (allocations []schedule.Allocation, err error) {
	b := add.Booking
	now, err := w.now()
	if err != nil {
		return nil, err
	}
	if add.Plan != nil {
		if allocations, err = add.Plan.Place(b, taken); err != nil {
			return nil, err
		}
	}
	b.Status, b.CreatedAt = booking.Held, now.UnixMilli()
	b.ExpiresAt = cmp.Or(b.ExpiresAt, now.Add(add.TTL).UnixMilli())
	if b.Source != booking.FromMarket {
		b.Book(now)
	}
	if err := insert(w.tx, b); err != nil {
		return nil, err
	}
	w.allocate(b, allocations)
	return allocations, w.record(&booking.Booking{}, b, now)
}

func (w *write) change(id string, step booking.Step, plan *Plan) (b *booking.Booking, changed bool, err error) {
	if b, _, err = readBooking(w.ctx, w.tx, id); b == nil {
		return nil, false, cmp.Or[error](err, apierror.UnknownHold)
	}
	now, err := w.now()
	if err != nil {
		return nil, false, err
	}
	hadAllocations := b.IsLive() && !b.HasAgent()
	b.Lapse(now)
	before := *b
	if changed, err = step(b, now); err != nil {
		return b, false, err
	}
	erased := b.EraseIfDue(now)
	if !changed && !erased {
		return b, false, nil
	}
	switch {
	case plan != nil:
		err = w.placeAgain(&before, b, plan)
	case hadAllocations && !b.IsLive():
		w.deallocate(b)
	case hadAllocations && before.Status != b.Status:
		w.keepAllocations(b, now)
	}
	if err != nil {
		return nil, false, err
	}
	b.NoteChange(&before)
	w.tx.Queue(updateState, stateValues(b)...)
	if erased {
		if err := updateNeeds(w.tx, b); err != nil {
			return nil, false, err
		}
	}
	return b, changed, w.record(&before, b, now)
}

func (w *write) placeAgain(before, b *booking.Booking, plan *Plan) error {
	w.deallocate(before)
	taken, err := w.taken(b.Business(), plan.Around)
	if err != nil {
		return err
	}
	allocations, err := plan.Place(b, taken)
	if err != nil {
		return err
	}
	w.allocate(b, allocations)
	return updatePlace(w.tx, b)
}

func (w *write) record(before, after *booking.Booking, now time.Time) error {
	w.changes = append(w.changes, change{before, after})
	followOffers(w.tx, before, after)
	return w.observer.Record(w.tx, before, after, now)
}
