package ledger

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/privacy"
)

// keepUnconfirmed is how long a hold that was never booked can still be looked up.
const keepUnconfirmed = 30 * 24 * time.Hour

// erase removes a hold's contact details and note. The booking stands.
func (h *hold) erase(time.Time) (changed bool, err error) {
	if h.pending.first() == confirming { // the agent is still to be given them
		return false, apierror.AgentUnavailable
	}
	if h.status != held { // whose client still has a lease to end
		h.client = ""
	}
	h.contact, h.note = nil, ""
	return true, nil
}

// Erase implements [privacy.Keeper].
func (s *Server) Erase(ctx context.Context, person *privacy.Person, erased map[string]int64) error {
	db := s.store.db
	holds, _, err := readHolds(ctx, db, `name <> '' AND (`+db.In("phone", "$1")+` OR `+db.In("lower(email)", "$2")+`)`, db.List(person.Phones), db.List(person.Emails))
	for _, h := range holds {
		_, _, failed := s.store.change(ctx, h, (*hold).erase)
		err = cmp.Or(err, failed)
	}
	erased["bookings"] = int64(len(holds))
	return cmp.Or(err, db.Write(ctx, func(tx database.Tx) (err error) {
		erased["blocked numbers"], err = tx.Exec(ctx, `DELETE FROM blocked_phones WHERE `+db.In("phone", "$1"), db.List(person.Phones))
		return err
	}), db.Scrub(ctx))
}

// Expire implements [privacy.Keeper].
func (s *Server) Expire(ctx context.Context, keep time.Duration) error {
	began := time.Now()
	err := s.store.sweep(ctx, keep, s.sweptAt)
	if err == nil {
		s.sweptAt = began
	}
	return cmp.Or(err, s.store.db.Scrub(ctx))
}

// sweep erases the contact details of visits that ended more than keep ago, and
// deletes old holds that were never confirmed. It looks for the latter only among
// those that have aged since the last sweep.
func (s store) sweep(ctx context.Context, keep time.Duration, since time.Time) error {
	return cmp.Or(
		s.inBatches(ctx, `UPDATE holds SET swept = TRUE, name = '', phone = '', email = '', note = NULL, client = ''`,
			`NOT swept AND busy_until < $1`, time.Now().Add(-keep).Unix()),
		s.inBatches(ctx, `DELETE FROM holds`, `expires_at >= $1 AND expires_at < $2 AND confirmed_at IS NULL AND pending = ''`,
			since.Add(-keepUnconfirmed).UnixMilli(), time.Now().Add(-keepUnconfirmed).UnixMilli()),
	)
}

// inBatches searches outside any transaction, and changes the holds that it finds a few at a time, so that bookings never wait long.
func (s store) inBatches(ctx context.Context, change, condition string, args ...any) error {
	ids, err := database.All(ctx, s.db, database.Column[string], `SELECT id FROM holds WHERE `+condition, args...)
	for batch := range slices.Chunk(ids, 200) {
		err = cmp.Or(err, s.db.Write(ctx, func(tx database.Tx) error {
			tx.Queue(change+` WHERE `+s.db.In("id", "$1"), s.db.List(batch))
			return nil
		}))
	}
	return err
}
