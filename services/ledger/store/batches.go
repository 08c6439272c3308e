package store

import (
	"context"
	"encoding/hex"
	"errors"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/ids"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

// BatchObserver hears of an owner's action as a whole.
type BatchObserver interface {
	// RecordBatch runs in the action's transaction, after the store's [Observer] has run for each pair of before and after.
	RecordBatch(tx database.Tx, before, after []*booking.Booking, now time.Time) error
}

// AddSeries stores in one step those of an owner's visits that have room, and returns them. The visits share
// a business, a session and a customer. approve runs once all have been tried, and its error undoes them.
//
// If the session already has visits for that customer, it returns those and stores nothing.
func (s *Store) AddSeries(ctx context.Context, visits []Addition, approve func() error, observer BatchObserver) (added []*booking.Booking, err error) {
	first := visits[0].Booking
	err = s.write(ctx, []string{first.Business()}, func(w *write) error {
		session, earlier, err := w.sessionFor(first)
		added = earlier
		if err != nil || len(earlier) > 0 {
			return err
		}
		for _, visit := range visits {
			visit.Booking.Session = session
			err := w.insertIfRoom(visit)
			if err != nil {
				return err
			}
		}
		if err := approve(); err != nil {
			return err
		}
		added, err = w.recordBatch(observer)
		return err
	})
	return added, err
}

// sessionFor finds the session of a form's visits, and those that it already has. A form that is
// filled in again for someone else gets a session of its own, the same each time that it is sent.
func (w *write) sessionFor(wanted *booking.Booking) (session string, earlier []*booking.Booking, err error) {
	session = wanted.Session
	for {
		earlier, _, err = readBookings(w.ctx, w.tx, `session = $1 AND live`+byStart, session)
		isRepeat := slices.ContainsFunc(earlier, func(b *booking.Booking) bool {
			return proto.Equal(b.Contact, wanted.Contact) && b.Note == wanted.Note && b.Address == wanted.Address
		})
		if err != nil || len(earlier) == 0 || isRepeat {
			return session, earlier, err
		}
		session = hex.EncodeToString(ids.Digest(session)[:16])
	}
}

func (w *write) insertIfRoom(add Addition) error {
	taken, err := w.taken(add.Booking.Business(), add.Plan.Around)
	if err != nil {
		return err
	}
	_, err = w.insert(add, taken)
	if errors.Is(err, apierror.SlotTaken) {
		return nil
	}
	return err
}

// Revision is a step for one booking. Unless Plan is nil, the booking then takes a new place.
type Revision struct {
	ID   string
	Step booking.Step
	Plan *Plan
}

// Revise applies steps to bookings of one business, all or none, and returns those that changed.
// Unlike [Store.Change], it also stores a new price, secret or session.
func (s *Store) Revise(ctx context.Context, business string, revisions []Revision, observer BatchObserver) (changed []*booking.Booking, err error) {
	err = s.write(ctx, []string{business}, func(w *write) error {
		for _, revision := range revisions {
			if err := w.revise(revision); err != nil {
				return err
			}
		}
		changed, err = w.recordBatch(observer)
		return err
	})
	return changed, err
}

func (w *write) revise(revision Revision) error {
	b, changed, err := w.change(revision.ID, revision.Step, revision.Plan)
	if err != nil || !changed {
		return err
	}
	before := w.changes[len(w.changes)-1].before
	if b.Secret != before.Secret {
		w.tx.Queue(`UPDATE bookings SET secret = $2, session = $3, mailed = FALSE WHERE id = $1`, b.ID, b.Secret, b.Session)
	}
	if revision.Plan == nil && !proto.Equal(b.Bid, before.Bid) {
		return updatePlace(w.tx, b)
	}
	return nil
}

// recordBatch tells an observer of all the write's changes together, and returns the changed bookings.
func (w *write) recordBatch(observer BatchObserver) (after []*booking.Booking, err error) {
	var before []*booking.Booking
	for _, c := range w.changes {
		before, after = append(before, c.before), append(after, c.after)
	}
	if len(after) == 0 {
		return nil, nil
	}
	now, err := w.now()
	if err != nil {
		return nil, err
	}
	return after, observer.RecordBatch(w.tx, before, after, now)
}
