package database

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/intenthub/intenthub/internal/platform/batch"
	"github.com/intenthub/intenthub/internal/platform/recovery"
)

// lookupLimit bounds one round trip of lookups.
const lookupLimit = 4 * time.Second

// lookups sends the reads that arrive together to PostgreSQL in one round trip.
type lookups struct {
	batch.Batcher[func(*pgx.Batch)]
}

func newLookups(pool *pgxpool.Pool) *lookups {
	l := &lookups{}
	l.Flush = func(reads []func(*pgx.Batch)) error {
		ctx, cancel := context.WithTimeout(context.Background(), lookupLimit)
		defer cancel()
		all := &pgx.Batch{}
		for _, queue := range reads {
			queue(all)
		}
		conn, err := pool.Acquire(ctx)
		if err != nil {
			return postgresError(err)
		}
		defer conn.Release() // also after a panic, which the pool's own SendBatch would not do
		return postgresError(conn.SendBatch(ctx, all).Close())
	}
	return l
}

// Query waits for its turn even if ctx ends, since each may be called until then.
func (l *lookups) Query(ctx context.Context, each func(Row) error, query string, args ...any) (err error) {
	failure := l.Do(context.WithoutCancel(ctx), func(all *pgx.Batch) { queueRead(all, &err, each, query, args) })
	if failure != nil {
		return failure
	}
	return err
}

// queueRead adds a query to a batch. An error or a panic in each goes to err, and fails no other.
func queueRead(to *pgx.Batch, err *error, each func(Row) error, query string, args []any) {
	to.Queue(query, args...).Query(func(result pgx.Rows) error {
		*err = recovery.Call(func() error { return visit(result, each, postgresError) })
		return nil
	})
}
