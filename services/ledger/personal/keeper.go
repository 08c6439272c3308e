// Package personal erases and discloses what the ledger keeps about a person.
package personal

import (
	"context"
	"errors"
	"time"

	"github.com/intenthub/intenthub/internal/privacy"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/customers"
	"github.com/intenthub/intenthub/services/ledger/proof"
	"github.com/intenthub/intenthub/services/ledger/ratings"
	"github.com/intenthub/intenthub/services/ledger/reservations"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// What Erase counts, as the operator reads it.
const (
	erasedBookings  = "bookings"
	cancelledVisits = "coming visits cancelled"
	standingVisits  = "visits that could not be cancelled, whose details are erased once they are over"
	blockedNumbers  = "blocked numbers"
	blockNotes      = "notes on blocked time"
	customerNotes   = "businesses' notes on a customer"
	erasedRatings   = "ratings, whose stars stay"
)

// Keeper implements [privacy.Keeper].
type Keeper struct {
	Store        *store.Store
	Sweeper      *store.Sweeper
	Customers    *customers.Book
	Reservations *reservations.Service
	Prover       *proof.Prover
	Ratings      *ratings.Server
}

// EraseBooking is the erasure that a customer asks for: [Keeper.EraseDetails], and the words of the visit's rating.
func (k *Keeper) EraseBooking(ctx context.Context, b *booking.Booking) (*booking.Booking, error) {
	erased, err := k.EraseDetails(ctx, b) // first, so that no new rating can follow
	if err != nil {
		return nil, err
	}
	return erased, k.Ratings.EraseOfBooking(ctx, b.ID)
}

// EraseDetails erases one booking as [reservations.Service.Erase] does, and the code that proved its phone.
// It leaves the visit's rating, so an owner who erases a customer does not silence them.
func (k *Keeper) EraseDetails(ctx context.Context, b *booking.Booking) (*booking.Booking, error) {
	if err := k.Prover.Forget(ctx, b.Session, b.Contact.GetPhone()); err != nil {
		return nil, err
	}
	return k.Reservations.Erase(ctx, b)
}

// Erase does for each of a person's bookings what its private page would. It also takes their
// numbers off the owners' block lists, and clears the owners' notes on them, and those on blocked time that name them.
func (k *Keeper) Erase(ctx context.Context, person *privacy.Person, erased map[string]int64) error {
	bookings, err := k.Store.OfPerson(ctx, person)
	if err != nil {
		return err
	}
	erased[erasedBookings] = 0
	notes, err := k.Customers.EraseNotes(ctx, person, bookings)
	if notes > 0 {
		erased[customerNotes] = notes
	}
	failures := []error{err} // one record that fails keeps no other from being erased
	rated, err := k.Ratings.Erase(ctx, person)
	if rated > 0 {
		erased[erasedRatings] = rated
	}
	failures = append(failures, err)
	for _, before := range bookings {
		after, err := k.EraseBooking(ctx, before)
		if err != nil {
			failures = append(failures, err)
			continue
		}
		count(erased, before, after)
	}
	erased[blockedNumbers], err = k.Store.UnblockEverywhere(ctx, person.Phones)
	return errors.Join(append(failures, err)...)
}

func count(erased map[string]int64, before, after *booking.Booking) {
	switch {
	case after.Source == booking.Block:
		erased[blockNotes]++
	case after.ErasureWaits:
		erased[standingVisits]++
	default:
		erased[erasedBookings]++
	}
	if before.IsLive() && after.Status == booking.Released {
		erased[cancelledVisits]++
	}
}

// Expire implements [privacy.Keeper]. It also does the upkeep of the book of customers.
func (k *Keeper) Expire(ctx context.Context, keep time.Duration) error {
	return errors.Join(k.Customers.Repair(ctx), k.Ratings.Expire(ctx, keep), k.Sweeper.Expire(ctx, keep), k.Customers.IndexBacklogs(ctx))
}
