package database

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/intenthub/intenthub/internal/platform/recovery"
)

// pipeline is a PostgreSQL transaction. What needs no answer yet travels with the
// next statement that does, so a lock, a read and some writes take two round trips.
type pipeline struct {
	conn     *pgx.Conn
	waiting  *pgx.Batch
	lockedAt time.Time
	failure  error // after which nothing is sent
}

func (p *pipeline) Queue(query string, args ...any) { p.waiting.Queue(query, args...) }

func (p *pipeline) Lock(key string) {
	p.lockedAt = time.Time{}
	p.waiting.Queue(`SELECT clock_timestamp() FROM pg_advisory_xact_lock(hashtextextended($1, 0))`, key).
		QueryRow(func(row pgx.Row) error { return row.Scan(&p.lockedAt) })
}

func (p *pipeline) LockedAt(ctx context.Context) (_ time.Time, err error) {
	if p.lockedAt.IsZero() {
		err = p.flush(ctx)
	}
	return p.lockedAt.Truncate(time.Millisecond), err
}

func (p *pipeline) Query(ctx context.Context, each func(Row) error, query string, args ...any) (err error) {
	queueRead(p.waiting, &err, each, query, args)
	if failure := p.flush(ctx); failure != nil {
		return failure
	}
	return err
}

func (p *pipeline) Exec(ctx context.Context, query string, args ...any) (changed int64, err error) {
	p.waiting.Queue(query, args...).Exec(func(tag pgconn.CommandTag) error {
		changed = tag.RowsAffected()
		return nil
	})
	err = p.flush(ctx)
	return changed, err
}

func (p *pipeline) flush(ctx context.Context) error {
	sent := p.waiting
	p.waiting = &pgx.Batch{}
	if p.failure == nil {
		p.failure = postgresError(p.conn.SendBatch(ctx, sent).Close())
	}
	return p.failure
}

// queueRead adds a query to a batch. An error or a panic in each goes to err, and fails no other.
func queueRead(to *pgx.Batch, err *error, each func(Row) error, query string, args []any) {
	to.Queue(query, args...).Query(func(result pgx.Rows) error {
		*err = recovery.Call(func() error { return visit(result, each, postgresError) })
		return nil
	})
}
