package store

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// MaxPerContact is how many waits may stand for one phone or email. Unproven ones do
// not count, or a stranger could use up someone else's.
const MaxPerContact = 3

// Add stores a new wait, and returns it. If it repeats an open one, Add returns that one instead.
// It fails with RateLimited if the contact has its most. An unproven wait of the session for the same intent
// ends, since its address was mistyped.
func (s *Store) Add(ctx context.Context, w *Wait, in *market.Market) (stored *Wait, err error) {
	err = s.db.Write(ctx, func(tx database.Tx) error {
		tx.Lock(lockOf(w))
		earlier, err := database.All(ctx, tx, scanWait, selectWaits+`WHERE session = $1 AND `+isOpen, w.Session)
		if err != nil {
			return err
		}
		if stored = w.RepeatAmong(earlier, time.Now()); stored != nil {
			return nil
		}
		if err := checkRoom(ctx, tx, w); err != nil {
			return err
		}
		for _, other := range earlier {
			if other.Status == Unproven && other.wantsTheSameAs(w) {
				tx.Queue(`UPDATE waits SET status = 'ended', `+forgetPerson+` WHERE id = $1 AND status = 'unproven'`, other.ID)
			}
		}
		stored = w
		return Insert(tx, w, in)
	})
	return stored, err
}

func lockOf(w *Wait) string { return "waits of " + w.Recipient() }

// checkRoom fails if a wait's recipient has its most already.
func checkRoom(ctx context.Context, tx database.Tx, w *Wait) error {
	column := "phone"
	if w.Channel == ByEmail {
		column = "email"
	}
	ends, err := database.All(ctx, tx, database.Column[int64], `SELECT ends_at FROM waits
		WHERE `+column+` = $1 AND channel = $2 AND status IN ('waiting', 'offered') AND ends_at > now_ms() AND id <> $3 ORDER BY ends_at`,
		w.Recipient(), string(w.Channel), w.ID)
	if err != nil || len(ends) < MaxPerContact {
		return err
	}
	return apierror.RateLimited.By("contact-waits").After(time.Until(time.UnixMilli(ends[0])).Truncate(time.Second)+time.Second).
		Withf("This %s already has %d waits. End one on its page first.", column, MaxPerContact)
}

// Prove lets an unproven wait stand until endsAt, at the back of the queue. It fails
// with RateLimited if the contact has its most, and changes no other wait.
func (s *Store) Prove(ctx context.Context, w *Wait, endsAt time.Time) (changed bool, err error) {
	err = s.db.Write(ctx, func(tx database.Tx) error {
		tx.Lock(lockOf(w))
		if err := checkRoom(ctx, tx, w); err != nil {
			return err
		}
		count, err := tx.Exec(ctx, `UPDATE waits SET status = 'waiting', proven_at = now_ms(), ends_at = $2
			WHERE id = $1 AND status = 'unproven' AND ends_at > now_ms()`, w.ID, endsAt.UnixMilli())
		changed = count > 0
		return err
	})
	return changed, err
}

// Correct replaces an open wait's contact. The caller keeps its recipient the same.
func (s *Store) Correct(ctx context.Context, id string, contact *marketv1.Contact) error {
	_, err := s.exec(ctx, `UPDATE waits SET name = $2, phone = $3, email = $4 WHERE id = $1 AND `+isOpen,
		id, contact.GetName(), contact.GetPhone(), contact.GetEmail())
	return err
}

// ClaimMailing reports whether an unproven wait's link is due: it has not been mailed within pause. It counts as mailed from now.
func (s *Store) ClaimMailing(ctx context.Context, id string, pause time.Duration) (bool, error) {
	count, err := s.exec(ctx, `UPDATE waits SET mailed_at = now_ms() WHERE id = $1 AND status = 'unproven' AND mailed_at <= now_ms() - $2`,
		id, pause.Milliseconds())
	return count > 0, err
}

// End ends a wait that is open, and forgets whose it was.
func (s *Store) End(ctx context.Context, id string) (changed bool, err error) {
	count, err := s.exec(ctx, `UPDATE waits SET status = 'ended', `+forgetPerson+` WHERE id = $1 AND `+isOpen, id)
	return count > 0, err
}

// CountOpen counts the open waits by their status.
func (s *Store) CountOpen(ctx context.Context) (map[string]float64, error) {
	counts := map[string]float64{string(Unproven): 0, string(Waiting): 0, string(Offered): 0}
	err := s.db.Query(ctx, func(row database.Row) error {
		var status string
		var count int64
		err := row.Scan(&status, &count)
		counts[status] = float64(count)
		return err
	}, `SELECT status, count(*) FROM waits WHERE `+isOpen+` AND ends_at > now_ms() GROUP BY status`)
	return counts, err
}

const isOpen = `status IN ('unproven', 'waiting', 'offered')`

// exec runs one statement, and returns how many rows it changed.
func (s *Store) exec(ctx context.Context, statement string, args ...any) (count int64, err error) {
	err = s.db.Write(ctx, func(tx database.Tx) (err error) {
		count, err = tx.Exec(ctx, statement, args...)
		return err
	})
	return count, err
}
