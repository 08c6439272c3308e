package directory

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/database"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

//go:embed migrations
var migrations embed.FS

// A page ends at either limit. With one more business of the largest size, and
// the jobs that the market's view adds, it stays well under gRPC's 4 MiB.
const (
	pageRows  = 256
	pageBytes = 1 << 20
)

// store keeps the businesses in either database.
type store struct {
	db *database.DB
}

// page is a run of businesses that fits one message.
type page struct {
	businesses []*directoryv1.Business
	revision   int64 // of the last
	more       bool
}

// changedAfter lists businesses in the order of their last change.
func (s store) changedAfter(ctx context.Context, revision int64) (page, error) {
	return s.page(ctx, `SELECT revision, entry FROM businesses WHERE revision > $1 ORDER BY revision LIMIT $2`, revision)
}

// listAfter lists businesses in order of id.
func (s store) listAfter(ctx context.Context, id string) (page, error) {
	return s.page(ctx, `SELECT revision, entry FROM businesses WHERE id > $1 ORDER BY id LIMIT $2`, id)
}

var errPageFull = errors.New("the page is full")

// page learns of further rows in the same statement, and so in the same
// snapshot: a reader that is told there are none has seen whole imports only.
func (s store) page(ctx context.Context, query string, after any) (page, error) {
	var result page
	size := 0
	err := s.db.Query(ctx, func(row database.Row) error {
		if result.more = len(result.businesses) == pageRows || size >= pageBytes; result.more {
			return errPageFull
		}
		var entry []byte
		if err := row.Scan(&result.revision, &entry); err != nil {
			return err
		}
		business, err := decode(entry)
		result.businesses, size = append(result.businesses, business), size+len(entry)
		return err
	}, query, after, pageRows+1)
	if errors.Is(err, errPageFull) {
		err = nil
	}
	return result, err
}

func latestRevision(ctx context.Context, from database.Querier) (revision int64, err error) {
	err = from.Query(ctx, func(row database.Row) error { return row.Scan(&revision) },
		`SELECT COALESCE(MAX(revision), 0) FROM businesses`)
	return revision, err
}

// record is one row. Its entry and imported are encoded businesses.
type record struct {
	id              string
	revision        int64
	entry, imported []byte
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
		if _, err := tx.Lock(ctx, "directory"); err != nil {
			return err
		}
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
		err := row.Scan(&r.id, &r.revision, &r.entry, &r.imported)
		records[r.id] = r
		return err
	}, `SELECT id, revision, entry, imported FROM businesses WHERE `+e.db.In("id", "$1"), e.db.List(ids))
	return records, err
}

// save adds or replaces records, in one statement.
func (e *edit) save(ctx context.Context, records []record) error {
	if len(records) == 0 {
		return nil
	}
	var rows []string
	var args []any
	for _, r := range records {
		n := len(args)
		rows = append(rows, fmt.Sprintf("($%d, $%d, $%d, $%d)", n+1, n+2, n+3, n+4))
		args = append(args, r.id, r.revision, r.entry, r.imported)
	}
	_, err := e.tx.Exec(ctx, `INSERT INTO businesses (id, revision, entry, imported) VALUES `+strings.Join(rows, ", ")+`
		ON CONFLICT (id) DO UPDATE SET revision = excluded.revision, entry = excluded.entry, imported = excluded.imported`, args...)
	return err
}

func decode(encoded []byte) (*directoryv1.Business, error) {
	business := new(directoryv1.Business)
	return business, proto.Unmarshal(encoded, business)
}
