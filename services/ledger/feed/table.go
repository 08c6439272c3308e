package feed

import (
	"context"
	"embed"
	"strconv"
	"strings"
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
)

//go:embed migrations
var migrations embed.FS

const (
	// keepChanges is how long a change stays in the table. A cursor is good for half as long.
	keepChanges = 24 * time.Hour

	// unseen lists the changes that a snapshot, $1, could not see: those of later
	// transactions, and of those that were still running. It always gives one row at least.
	unseen = ` FROM (SELECT) one LEFT JOIN (
		SELECT business, starts_at, ends_at, only_takes FROM diary_changes
			WHERE xid >= pg_snapshot_xmax($1::text::pg_snapshot) AND xid < pg_snapshot_xmax(pg_current_snapshot())
		UNION ALL
		SELECT business, starts_at, ends_at, only_takes FROM diary_changes WHERE xid = ANY(ARRAY(SELECT pg_snapshot_xip($1::text::pg_snapshot)))
		LIMIT $2) changes ON TRUE`
	// noSnapshot is later than any real one, so it finds no changes.
	noSnapshot = "9000000000000000000:9000000000000000000:"
)

// tableLog keeps changes in PostgreSQL.
type tableLog struct{ db *database.DB }

// tableCursor is a moment of one database.
type tableCursor struct {
	generation, snapshot string
	at                   int64 // in milliseconds since the epoch
}

func (c tableCursor) String() string {
	return c.generation + "|" + c.snapshot + "|" + strconv.FormatInt(c.at, 10)
}

// parseCursor gives a cursor of no generation for anything that is not one.
func parseCursor(text string) tableCursor {
	parts := strings.Split(text, "|")
	if len(parts) != 3 {
		return tableCursor{snapshot: noSnapshot}
	}
	at, _ := strconv.ParseInt(parts[2], 10, 64) // 0 is too old
	return tableCursor{generation: parts[0], snapshot: parts[1], at: at}
}

func (tableLog) record(tx database.Tx, changes []Change) {
	for _, change := range changes {
		tx.Queue(`INSERT INTO diary_changes (business, starts_at, ends_at, only_takes) VALUES ($1, $2, $3, $4)`,
			change.Business, change.Start, change.End, change.OnlyTakes)
	}
}

func (tableLog) recorded([]Change) {}

func (l tableLog) since(ctx context.Context, cursor string) (page Page, err error) {
	before := parseCursor(cursor)
	var now tableCursor
	err = l.db.Query(ctx, func(row database.Row) error {
		var change Change
		err := row.Scan(&now.generation, &now.snapshot, &now.at, &change.Business, &change.Start, &change.End, &change.OnlyTakes)
		if change.Business != "" {
			page.Changes = append(page.Changes, change)
		}
		return err
	}, `SELECT `+l.db.Generation("diary_changes")+`, pg_current_snapshot()::text, now_ms(),
		coalesce(business, ''), coalesce(starts_at, 0), coalesce(ends_at, 0), coalesce(only_takes, FALSE)`+unseen,
		before.snapshot, maxChanges+1)
	page.Cursor, page.Now = now.String(), now.at
	if now.generation != before.generation || now.at-before.at > keepChanges.Milliseconds()/2 || len(page.Changes) > maxChanges {
		page.Reset, page.Changes = true, nil
	}
	return page, err
}

func (l tableLog) trim(ctx context.Context) error {
	return l.db.Write(ctx, func(tx database.Tx) error {
		tx.Queue(`DELETE FROM diary_changes WHERE created_at < now_ms() / 1000 - $1`, int64(keepChanges.Seconds()))
		return nil
	})
}
