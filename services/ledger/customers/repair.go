package customers

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
)

const (
	repairEvery = 24 * time.Hour
	// beforeMigration is an hour before the book took in all bookings, in milliseconds since the epoch.
	beforeMigration = `(SELECT (1000 * extract(epoch FROM min(tstamp)::timestamptz - interval '1 hour'))::bigint FROM customers_migrations)`
)

// Repair takes in what an older release has booked or erased while it shared the database during a rollout.
// It reads every booking, so it does nothing more than once a day. It is not safe for concurrent use.
func (b *Book) Repair(ctx context.Context) error {
	if !b.DB.IsShared() || time.Since(b.repairedAt) < repairEvery {
		return nil
	}
	strays, err := database.All(ctx, b.DB, scanStray, `
		SELECT business, id, business || '/' || id FROM bookings
		WHERE name <> '' AND confirmed_at > `+beforeMigration+` AND NOT EXISTS (SELECT 1 FROM customer_visits WHERE booking = id)
		UNION ALL
		SELECT business, booking, customer FROM customer_visits
		WHERE NOT EXISTS (SELECT 1 FROM bookings WHERE id = booking AND name <> '')`)
	if err != nil {
		return err
	}
	for _, s := range strays {
		err := b.Store.Locked(ctx, s.business, func(tx database.Tx) error {
			addVisit(tx, s.business, s.key, s.booking)
			return b.index(ctx, tx, s.business, []string{s.key})
		})
		if err != nil {
			return err
		}
	}
	b.repairedAt = time.Now()
	return nil
}

// stray is a booking that the book lacks, or should no longer have. Indexing its key mends either.
type stray struct{ business, booking, key string }

func scanStray(row database.Row) (s stray, err error) {
	err = row.Scan(&s.business, &s.booking, &s.key)
	return s, err
}
