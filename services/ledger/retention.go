package ledger

import (
	"context"
	"log/slog"
	"time"

	"github.com/intenthub/intenthub/internal/database"
)

const (
	sweepEvery = time.Hour
	// keepUnconfirmed is how long a hold that was never booked can still be looked up.
	keepUnconfirmed = 30 * 24 * time.Hour
)

// Run erases what is past keeping, until ctx ends. No booking depends on it.
func (s *Server) Run(ctx context.Context) error {
	for {
		if err := s.store.sweep(ctx, s.config.KeepContacts); err != nil && ctx.Err() == nil {
			slog.WarnContext(ctx, "cannot erase old contact details yet", "error", err)
		}
		select {
		case <-time.After(sweepEvery):
		case <-ctx.Done():
			return nil
		}
	}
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
