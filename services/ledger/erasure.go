package ledger

import (
	"cmp"
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/database"
	"github.com/intenthub/intenthub/internal/privacy"
	"github.com/intenthub/intenthub/internal/refusal"
)

// keepUnconfirmed is how long a hold that was never booked can still be looked up.
const keepUnconfirmed = 30 * 24 * time.Hour

// erase removes a hold's contact details and note. The booking stands.
func (h *hold) erase(time.Time) (changed bool, err error) {
	if h.pending.first() == confirming { // the agent is still to be given them
		return false, refusal.AgentUnavailable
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
	return s.store.sweep(ctx, keep)
}

// sweep erases the contact details of visits that ended more than keep ago, and
// deletes old holds that were never confirmed. It works in batches, so that
// bookings never wait long for it.
func (s store) sweep(ctx context.Context, keep time.Duration) error {
	for more := true; more; {
		err := s.db.Write(ctx, func(tx database.Tx) error {
			erased, err := tx.Exec(ctx, `UPDATE holds SET name = '', phone = '', email = '', note = NULL, client = ''
				WHERE id IN (SELECT id FROM holds WHERE name <> '' AND busy_until < (now_ms() - $1) / 1000 LIMIT 500)`, keep.Milliseconds())
			if err != nil {
				return err
			}
			deleted, err := tx.Exec(ctx, `DELETE FROM holds
				WHERE id IN (SELECT id FROM holds WHERE confirmed_at IS NULL AND pending = '' AND expires_at < now_ms() - $1 LIMIT 500)`, keepUnconfirmed.Milliseconds())
			more = erased+deleted > 0
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
