package store

import (
	"context"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/privacy"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

const (
	// keepUnconfirmed is how long a hold that was never booked can still be looked up.
	keepUnconfirmed = 30 * 24 * time.Hour
	// sweepBatch is how many bookings one write of a sweep changes, so that others never wait long.
	sweepBatch = 200
)

// OfPerson returns the bookings with one of a person's contacts, and the blocks whose notes have one, oldest first.
func (s *Store) OfPerson(ctx context.Context, person *privacy.Person) ([]*booking.Booking, error) {
	db := s.db
	hasContact := `name <> '' AND (` + db.In("phone", "$1") + ` OR ` + db.In("lower(email)", "$2") + `)`
	found, now, err := readBookings(ctx, db, `(`+hasContact+` OR source = 'block' AND length(note) > 0)`+byAge, db.List(person.Phones), db.List(person.Emails))
	for _, b := range found {
		b.Lapse(now)
	}
	return slices.DeleteFunc(found, func(b *booking.Booking) bool { return b.Source == booking.Block && !person.IsIn(b.Note) }), err
}

// updateNeeds stores the bid and the conversation of a booking that has been erased, unless it has moved since it was read.
func updateNeeds(tx database.Tx, b *booking.Booking) error {
	bid, err := encodeBid(b.Bid)
	if err != nil {
		return err
	}
	conversation, err := proto.MarshalOptions{}.MarshalAppend([]byte{}, b.Conversation)
	if err != nil {
		return err
	}
	tx.Queue(`UPDATE bookings SET bid = $2, conversation = $3 WHERE id = $1 AND sequence = $4`, b.ID, bid, conversation, b.Sequence)
	return nil
}

// Sweeper removes from the store what is past keeping.
type Sweeper struct {
	*Store
	// BeforeErase, unless nil, runs in the transaction that erases an old booking, with its business's lock.
	BeforeErase func(tx database.Tx, b *booking.Booking)

	sweptAt time.Time // by this process, which at its start looks at every hold
}

// Expire erases the details of visits that ended more than keep ago, or whose erasure has waited for their end.
// It also deletes old holds that were never confirmed.
func (s *Sweeper) Expire(ctx context.Context, keep time.Duration) error {
	began := time.Now()
	if err := s.finishErasures(ctx, began); err != nil {
		return err
	}
	if err := s.eraseOld(ctx, began.Add(-keep)); err != nil {
		return err
	}
	if err := s.deleteUnconfirmed(ctx, s.sweptAt.Add(-keepUnconfirmed), began.Add(-keepUnconfirmed)); err != nil {
		return err
	}
	s.sweptAt = began
	if err := s.expireOffers(ctx, began); err != nil {
		return err
	}
	if err := s.feed.Trim(ctx); err != nil {
		return err
	}
	return s.Scrub(ctx)
}

// Scrub drops the copies of erased details that the hub can reach.
func (s *Store) Scrub(ctx context.Context) error {
	_, err := s.db.Scrub(ctx)
	return err
}

// finishErasures also looks at cancelled bookings, since an older build beside this one cancels without erasing.
func (s *Store) finishErasures(ctx context.Context, now time.Time) error {
	due, _, err := readBookings(ctx, s.db, `erasure_waits AND (busy_until <= $1 OR NOT live)`+byAge, now.Unix())
	if err != nil {
		return err
	}
	nothing := func(*booking.Booking, time.Time) (bool, error) { return false, nil }
	for _, b := range due {
		if _, _, err := s.Change(ctx, b, nothing); err != nil { // every change ends with an erasure that is due
			return err
		}
	}
	return nil
}

func (s *Sweeper) eraseOld(ctx context.Context, endedBefore time.Time) error {
	return s.inBatches(ctx, func(tx database.Tx, ids any) error {
		if err := s.lockBusinessesOf(ctx, tx, ids); err != nil {
			return err
		}
		old, _, err := readBookings(ctx, tx, s.db.In("id", "$1")+byAge, ids)
		if err != nil {
			return err
		}
		for _, b := range old {
			if s.BeforeErase != nil {
				s.BeforeErase(tx, b)
			}
			b.Erase()
			if err := updateNeeds(tx, b); err != nil {
				return err
			}
		}
		tx.Queue(`UPDATE bookings SET swept = TRUE, erasure_waits = FALSE, name = '', phone = '', email = '', note = NULL, address = NULL, client = '', network = ''
			WHERE `+s.db.In("id", "$1"), ids)
		return nil
	}, `NOT swept AND busy_until < $1`, endedBefore.Unix())
}

// lockBusinessesOf takes the locks in the order that every write does.
func (s *Store) lockBusinessesOf(ctx context.Context, tx database.Tx, ids any) error {
	businesses, err := database.All(ctx, tx, database.Column[string], `SELECT DISTINCT business FROM bookings WHERE `+s.db.In("id", "$1"), ids)
	slices.Sort(businesses)
	for _, business := range businesses {
		lockBusiness(tx, business)
	}
	return err
}

// deleteUnconfirmed looks only among the holds that lapsed in a period.
func (s *Store) deleteUnconfirmed(ctx context.Context, from, to time.Time) error {
	return s.inBatches(ctx, func(tx database.Tx, ids any) error {
		allocated, _, err := readBookings(ctx, tx, s.db.In("id", "$1")+` AND live`+byAge, ids)
		for _, b := range allocated {
			// Only its own rows go: a class's are changed under their business's lock, or not at all.
			tx.Queue(`DELETE FROM allocations`+ownedBy, ownerValues(b)...)
		}
		tx.Queue(`DELETE FROM bookings WHERE `+s.db.In("id", "$1"), ids)
		tx.Queue(`DELETE FROM items WHERE `+s.db.In("booking", "$1"), ids)
		return err
	}, `expires_at >= $1 AND expires_at < $2 AND confirmed_at IS NULL AND pending = ''`, from.UnixMilli(), to.UnixMilli())
}

// inBatches searches outside any transaction, and changes the bookings that it finds a few at a time.
func (s *Store) inBatches(ctx context.Context, change func(tx database.Tx, ids any) error, condition string, args ...any) error {
	ids, err := database.All(ctx, s.db, database.Column[string], `SELECT id FROM bookings WHERE `+condition, args...)
	if err != nil {
		return err
	}
	for batch := range slices.Chunk(ids, sweepBatch) {
		if err := s.db.Write(ctx, func(tx database.Tx) error { return change(tx, s.db.List(batch)) }); err != nil {
			return err
		}
	}
	return nil
}
