package directory

import (
	"context"
	"fmt"
	"strings"

	"github.com/intenthub/intenthub/internal/platform/database"
)

// record is one row. Its entry and imported are encoded businesses.
type record struct {
	id              string
	revision        int64
	entry, imported []byte
	// entryRevision is the one that an owner edits: a new sum of ratings does not raise it.
	entryRevision int64
}

// edit is a transaction that has the directory to itself.
type edit struct {
	db       *database.DB
	tx       database.Tx
	revision int64
}

// edit runs step atomically. Edits take turns, so a revision never commits
// after a higher one that a reader has already seen.
func (s store) edit(ctx context.Context, step func(*edit) error) error {
	return s.db.Write(ctx, func(tx database.Tx) error {
		tx.Lock("directory")
		revision, err := latestRevision(ctx, tx)
		if err != nil {
			return err
		}
		return step(&edit{s.db, tx, revision})
	})
}

func (e *edit) nextRevision() int64 {
	e.revision++
	return e.revision
}

// load finds the records that exist, by id.
func (e *edit) load(ctx context.Context, ids []string) (map[string]record, error) {
	records := make(map[string]record, len(ids))
	err := e.tx.Query(ctx, func(row database.Row) error {
		var r record
		err := row.Scan(&r.id, &r.revision, &r.entry, &r.imported, &r.entryRevision)
		records[r.id] = r
		return err
	}, `SELECT id, revision, entry, imported, COALESCE(entry_revision, revision) FROM businesses WHERE `+e.db.In("id", "$1"), e.db.List(ids))
	return records, err
}

// save adds or replaces records.
func (e *edit) save(ctx context.Context, records []record) error {
	if len(records) == 0 {
		return nil
	}
	if err := e.noteEmptiedStaff(ctx, records); err != nil {
		return err
	}
	if err := e.endAccessOfRemovedStaff(ctx, records); err != nil {
		return err
	}
	var rows []string
	var args []any
	for _, r := range records {
		n := len(args)
		rows = append(rows, fmt.Sprintf("($%d, $%d, $%d, $%d)", n+1, n+2, n+3, n+4))
		args = append(args, r.id, r.revision, r.entry, r.imported)
	}
	_, err := e.tx.Exec(ctx, `INSERT INTO businesses (id, revision, entry, imported) VALUES `+strings.Join(rows, ", ")+`
		ON CONFLICT (id) DO UPDATE SET revision = excluded.revision, entry = excluded.entry, imported = excluded.imported, entry_revision = NULL`, args...)
	return err
}
