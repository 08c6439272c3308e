// Package feed tells those who keep diaries in memory what has changed since they last asked.
// It is exact: a change that was answered before a call to [Feed.Since] is in that call's answer.
//
// A hold that lapses or is confirmed makes no change. Readers know each hold's expiry, and look again then.
package feed

import (
	"context"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/database"
)

// maxChanges is the most that one answer lists. A reader that has missed more starts afresh.
const maxChanges = 10_000

// Change is a span in which a business's taken time is no longer what it was.
type Change struct {
	Business string
	schedule.Span
	// OnlyTakes is set where no time has come free.
	OnlyTakes bool
}

// Page is the changes after a cursor.
type Page struct {
	// Cursor stands for this answer in the next call.
	Cursor string
	// Reset is set where the changes are not known: the cursor is empty or too old, or the database has been restored.
	Reset   bool
	Changes []Change
	// Now is the database's time, in milliseconds since the epoch.
	Now int64
}

// log keeps changes. It is in memory where this process makes every write, and else in the database.
type log interface {
	// record is called within a change's transaction, and recorded once that has ended, however it did.
	record(tx database.Tx, changes []Change)
	recorded(changes []Change)
	since(ctx context.Context, cursor string) (Page, error)
	trim(ctx context.Context) error
}

// Feed is the changes of one database.
type Feed struct {
	db  *database.DB
	log log
}

// Open migrates the feed's table, if it needs one.
func Open(ctx context.Context, db *database.DB) (*Feed, error) {
	if !db.IsShared() {
		return &Feed{db, newMemoryLog()}, nil
	}
	return &Feed{db, tableLog{db}}, db.Migrate(ctx, "feed", migrations)
}

// Changes gathers what one transaction changes.
type Changes struct{ list []Change }

// Add notes a change that may free time.
func (c *Changes) Add(business string, span schedule.Span) {
	c.join(Change{Business: business, Span: span})
}

// Take notes a change that frees none.
func (c *Changes) Take(business string, span schedule.Span) {
	c.join(Change{Business: business, Span: span, OnlyTakes: true})
}

// join keeps one change for each business.
func (c *Changes) join(change Change) {
	for i := range c.list {
		if known := &c.list[i]; known.Business == change.Business {
			known.Start, known.End = min(known.Start, change.Start), max(known.End, change.End)
			known.OnlyTakes = known.OnlyTakes && change.OnlyTakes
			return
		}
	}
	c.list = append(c.list, change)
}

// Write runs a transaction that may change taken time. Every such write must come through here.
func (f *Feed) Write(ctx context.Context, step func(database.Tx, *Changes) error) error {
	var changes Changes
	err := f.db.Write(ctx, func(tx database.Tx) error {
		if err := step(tx, &changes); err != nil {
			return err
		}
		f.log.record(tx, changes.list)
		return nil
	})
	f.log.recorded(changes.list)
	return err
}

// Since answers what has changed after a cursor.
func (f *Feed) Since(ctx context.Context, cursor string) (Page, error) {
	return f.log.since(ctx, cursor)
}

// Trim drops old changes.
func (f *Feed) Trim(ctx context.Context) error { return f.log.trim(ctx) }
