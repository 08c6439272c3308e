package customers

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
)

const (
	// indexBatch is how many waiting visits one write takes. Terms land all over their index, and a commit
	// rewrites every page that it touched, so a small batch pays a page for each row. A large one delays bookings.
	indexBatch = 1000
	// longBacklog is more visits than an owner should wait for.
	longBacklog = 2000
)

// IndexBacklogs indexes the businesses that have many visits waiting, as after an upgrade or an import.
func (b *Book) IndexBacklogs(ctx context.Context) error {
	businesses, err := database.All(ctx, b.DB, database.Column[string],
		`SELECT business FROM customer_visits WHERE NOT in_index GROUP BY business HAVING count(*) >= $1`, longBacklog)
	if err != nil {
		return err
	}
	for _, business := range businesses {
		if err := b.catchUp(ctx, business); err != nil {
			return err
		}
	}
	return nil
}

// catchUp indexes the customers of a business whose bookings have changed. If ctx ends, what is done stays done.
func (b *Book) catchUp(ctx context.Context, business string) error {
	for {
		hadWork, err := b.indexNext(ctx, business)
		if err != nil || !hadWork {
			return err
		}
	}
}

// CatchUpUntil indexes a business's waiting visits, and starts no further batch after a deadline. It returns how many still wait.
func (b *Book) CatchUpUntil(ctx context.Context, business string, deadline time.Time) (waiting int64, err error) {
	for {
		hadWork, err := b.indexNext(ctx, business)
		if err != nil || !hadWork {
			return 0, err
		}
		if time.Now().After(deadline) {
			return database.One(ctx, b.DB, nil, database.Column[int64], `SELECT count(*) `+fromWaiting, business)
		}
	}
}

// fromWaiting selects the visits of the business $1 that are not indexed.
const fromWaiting = `FROM customer_visits WHERE business = $1 AND NOT in_index`

// indexNext indexes one batch, if any visit waits.
func (b *Book) indexNext(ctx context.Context, business string) (hadWork bool, err error) {
	keys, err := waitingKeys(ctx, b.DB, business)
	if err != nil || len(keys) == 0 {
		return false, err
	}
	err = b.Store.Locked(ctx, business, func(tx database.Tx) error {
		keys, err := waitingKeys(ctx, tx, business) // another reader may have taken the batch meanwhile
		if err != nil {
			return err
		}
		return b.index(ctx, tx, business, keys)
	})
	if err != nil {
		return true, err
	}
	return true, b.refreshStatistics(ctx)
}

// waitingKeys lists the customers of the next batch.
func waitingKeys(ctx context.Context, q database.Querier, business string) ([]string, error) {
	keys, err := database.All(ctx, q, database.Column[string], `SELECT customer `+fromWaiting+` LIMIT `+strconv.Itoa(indexBatch), business)
	slices.Sort(keys)
	return slices.Compact(keys), err
}

// refreshStatistics has PostgreSQL analyze the book's tables that have grown by half, without waiting for autovacuum.
// It otherwise keeps the plans that it made for small tables, and reads or sorts all their rows.
func (b *Book) refreshStatistics(ctx context.Context) error {
	if !b.DB.IsShared() {
		return nil
	}
	grown, err := database.All(ctx, b.DB, database.Column[string], `SELECT relname::text FROM pg_class
		WHERE oid IN ('customers'::regclass, 'customer_terms'::regclass, 'customer_visits'::regclass, 'bookings'::regclass)
		AND pg_relation_size(oid) / current_setting('block_size')::int > 16 + 1.5 * relpages`)
	if err != nil || len(grown) == 0 {
		return err
	}
	return b.DB.Write(ctx, func(tx database.Tx) error {
		for _, table := range grown {
			tx.Queue(`ANALYZE (SKIP_LOCKED) ` + table)
		}
		return nil
	})
}
