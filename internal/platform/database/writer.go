package database

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/recovery"
)

// maxGroup bounds how long the first step of a group waits for its commit.
const maxGroup = 64

// writer is SQLite's one writer. Steps that queue up while it syncs the disk
// share the next commit, each inside a savepoint of its own.
type writer struct {
	conn     *sql.Conn
	tx       *sqliteQuerier
	queue    chan *pendingWrite
	stopping chan struct{}
	stopped  chan struct{}
}

type pendingWrite struct {
	step func(Tx) error
	err  error
	done chan struct{}
}

func startWriter(ctx context.Context, pool *sql.DB) (*writer, error) {
	conn, err := pool.Conn(ctx)
	if err != nil {
		return nil, err
	}
	w := &writer{
		conn:     conn,
		tx:       &sqliteQuerier{conn: conn},
		queue:    make(chan *pendingWrite),
		stopping: make(chan struct{}),
		stopped:  make(chan struct{}),
	}
	go w.run(context.WithoutCancel(ctx))
	return w, nil
}

func (w *writer) write(ctx context.Context, step func(Tx) error) error {
	pending := &pendingWrite{step: step, done: make(chan struct{})}
	select {
	case w.queue <- pending:
		<-pending.done
		return pending.err
	case <-w.stopping:
		return apierror.Unavailable.Because(sql.ErrConnDone)
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (w *writer) stop() error {
	close(w.stopping)
	<-w.stopped
	var err error
	for _, statement := range w.tx.statements.Range {
		err = errors.Join(err, statement.(*sql.Stmt).Close())
	}
	return errors.Join(err, w.conn.Close())
}

func (w *writer) run(ctx context.Context) {
	defer close(w.stopped)
	for {
		select {
		case first := <-w.queue:
			group, err := w.commitGroup(ctx, first)
			if err != nil {
				_ = w.exec(ctx, "ROLLBACK") // fails where SQLite has already rolled back
			}
			for _, pending := range group {
				if err != nil {
					pending.err = err
				}
				close(pending.done)
			}
		case <-w.stopping:
			return
		}
	}
}

// commitGroup runs first and whatever else is waiting. An error fails them all.
func (w *writer) commitGroup(ctx context.Context, first *pendingWrite) ([]*pendingWrite, error) {
	group := []*pendingWrite{first}
	if err := w.exec(ctx, "BEGIN IMMEDIATE"); err != nil {
		return group, err
	}
	for i := 0; i < len(group); i++ {
		if err := w.apply(ctx, group[i]); err != nil {
			return group, err
		}
		if len(group) < maxGroup {
			select {
			case next := <-w.queue:
				group = append(group, next)
			default:
			}
		}
	}
	return group, w.exec(ctx, "COMMIT")
}

func (w *writer) apply(ctx context.Context, pending *pendingWrite) error {
	if err := w.exec(ctx, "SAVEPOINT step"); err != nil {
		return err
	}
	pending.err = w.contain(ctx, pending.step)
	if pending.err != nil {
		if err := w.exec(ctx, "ROLLBACK TO step"); err != nil {
			return apierror.Unavailable.Because(errors.Join(pending.err, err)) // such as a full disk
		}
	}
	return w.exec(ctx, "RELEASE step")
}

// contain keeps a step's panic from taking the writer down with it.
func (w *writer) contain(ctx context.Context, step func(Tx) error) error {
	tx := &sqliteTx{sqliteQuerier: w.tx, ctx: ctx}
	err := recovery.Call(func() error { return step(tx) })
	if tx.failure != nil {
		return tx.failure
	}
	return err
}

func (w *writer) exec(ctx context.Context, statement string) error {
	_, err := w.tx.Exec(ctx, statement)
	return err
}

// sqliteTx is one step's part of the writer's transaction.
type sqliteTx struct {
	*sqliteQuerier
	ctx      context.Context
	failure  error
	lockedAt time.Time
}

func (t *sqliteTx) Queue(query string, args ...any) { _, _ = t.Exec(t.ctx, query, args...) }

// Exec runs nothing after a failure, since SQLite may have left the transaction.
func (t *sqliteTx) Exec(ctx context.Context, query string, args ...any) (changed int64, err error) {
	if t.failure == nil {
		changed, t.failure = t.sqliteQuerier.Exec(ctx, query, args...)
	}
	return changed, t.failure
}

// Lock has nothing to wait for: SQLite has one writer.
func (t *sqliteTx) Lock(string) { t.lockedAt = time.Now().Truncate(time.Millisecond) }

func (t *sqliteTx) LockedAt(context.Context) (time.Time, error) { return t.lockedAt, nil }
