// Package store keeps bookings, their items and their allocations, in SQLite or PostgreSQL.
//
// Every write takes its business's lock, and judges expiry on the database's
// clock after that. Behind the lock, the database itself refuses two allocations
// that overlap on one person, on one unit of a resource or on one seat.
package store

import (
	"context"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/feed"
	"github.com/intenthub/intenthub/services/ledger/keyedmutex"
)

// Store is the ledger's tables. Each of its methods that writes is atomic.
type Store struct {
	db       *database.DB
	feed     *feed.Feed
	observer Observer
	writers  keyedmutex.Mutex // by business
}

// Observer hears of every change to a booking. For a new one, before is empty.
type Observer interface {
	// Record runs in the change's transaction.
	Record(tx database.Tx, before, after *booking.Booking, now time.Time) error
	// Committed runs once the change is durable.
	Committed(ctx context.Context, before, after *booking.Booking)
}

// Plan is how a booking finds its place among what is taken.
type Plan struct {
	// Reach is all the time that it may take.
	Reach schedule.Span
	// Around is the time whose allocations Place must see. It includes Reach.
	Around schedule.Span
	// Place gives the booking a new Bid and Span, and returns what it then occupies. It fails with SlotTaken if it does not fit.
	Place func(b *booking.Booking, taken []schedule.Allocation) ([]schedule.Allocation, error)
}

// Open migrates the tables and returns the store.
func Open(ctx context.Context, db *database.DB, changes *feed.Feed, observer Observer) (*Store, error) {
	return &Store{db: db, feed: changes, observer: observer}, migrate(ctx, db)
}

// Addition is a new hold, or an owner's entry, which is confirmed from the start.
type Addition struct {
	Booking *booking.Booking
	// TTL is how long a hold lasts, unless it has an expiry already.
	TTL time.Duration
	// Plan is nil where an own agent keeps the diary.
	Plan *Plan
	// Replaces, unless nil, is a hold that is cancelled in the same step. Its time counts as free.
	Replaces *booking.Booking
}

// Add stores a booking and returns it. If its session has just made the same one,
// it returns that. It fails with SlotTaken if there is no room, and then changes nothing.
func (s *Store) Add(ctx context.Context, add Addition) (granted *booking.Booking, err error) {
	businesses := []string{add.Booking.Business()}
	if add.Replaces != nil {
		businesses = append(businesses, add.Replaces.Business())
	}
	err = s.write(ctx, businesses, func(w *write) error {
		granted, err = w.add(add)
		return err
	})
	if err != nil {
		return nil, err
	}
	return granted, nil
}

// Change applies a step to a booking as it is now, and stores it if the step changed it.
func (s *Store) Change(ctx context.Context, known *booking.Booking, step booking.Step) (*booking.Booking, bool, error) {
	return s.ChangeAndPlace(ctx, known, step, nil)
}

// ChangeAndPlace is Change for a step after which the booking takes a new place, if plan is
// not nil. Its old time counts as free. If the new place fails, nothing changes.
func (s *Store) ChangeAndPlace(ctx context.Context, known *booking.Booking, step booking.Step, plan *Plan) (b *booking.Booking, changed bool, err error) {
	err = s.write(ctx, []string{known.Business()}, func(w *write) error {
		b, changed, err = w.change(known.ID, step, plan)
		return err
	})
	if err != nil {
		return nil, false, err
	}
	return b, changed, nil
}

// write runs steps in one transaction that has the businesses' locks, and then tells the observer what they changed.
func (s *Store) write(ctx context.Context, businesses []string, steps func(*write) error) error {
	slices.Sort(businesses) // so that two writes never wait for each other
	businesses = slices.Compact(businesses)
	var changes []change
	err := s.queued(ctx, businesses, func() error {
		return s.feed.Write(ctx, func(tx database.Tx, diaries *feed.Changes) error {
			for _, business := range businesses {
				lockBusiness(tx, business)
			}
			w := &write{ctx: ctx, tx: tx, diaries: diaries, observer: s.observer}
			err := steps(w)
			changes = w.changes
			return err
		})
	})
	if err != nil {
		return err
	}
	for _, c := range changes {
		s.observer.Committed(ctx, c.before, c.after)
	}
	return nil
}

// lockBusiness makes other writes to a business's bookings wait until the transaction ends.
func lockBusiness(tx database.Tx, business string) { tx.Lock("holds of " + business) }

// queued makes this process's writes to one business wait here rather than in
// PostgreSQL, so that a business whose lock is stuck takes one connection and not all.
func (s *Store) queued(ctx context.Context, businesses []string, run func() error) error {
	if !s.db.IsShared() {
		return run()
	}
	for _, business := range businesses {
		unlock, err := s.writers.Lock(ctx, business)
		if err != nil {
			return err
		}
		defer unlock()
	}
	return run()
}
