package directory

import (
	"context"
	"embed"
	"errors"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/database"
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

const selectPage = `SELECT revision, entry, suspended, rating_count, rating_stars FROM businesses `

// store keeps the businesses in either database.
type store struct {
	db *database.DB
}

// page is a run of businesses that fits one message.
type page struct {
	businesses []*directoryv1.Business
	suspended  []string                          // the ids of those that are
	ratings    map[string]*directoryv1.RatingSum // of those that have any, by id
	revision   int64                             // of the last
	more       bool
}

// position is how far the directory has come. Revisions compare only within a generation.
type position struct {
	generation string
	revision   int64
}

// latest is asked for every hold and confirm, so it does not wait behind searches.
func (s store) latest(ctx context.Context) (at position, err error) {
	err = s.db.Lookups.Query(ctx, func(row database.Row) error { return row.Scan(&at.generation, &at.revision) },
		`SELECT `+s.db.Generation("businesses")+`, COALESCE(MAX(revision), 0) FROM businesses`)
	return at, err
}

// changedAfter lists businesses in the order of their last change. A hold may need it, so it does not wait behind searches.
func (s store) changedAfter(ctx context.Context, revision int64) (page, error) {
	return readPage(ctx, s.db.Lookups, selectPage+`WHERE revision > $1 ORDER BY revision LIMIT $2`, revision)
}

// listAfter lists businesses in order of id.
func (s store) listAfter(ctx context.Context, id string) (page, error) {
	return readPage(ctx, s.db, selectPage+`WHERE id > $1 ORDER BY id LIMIT $2`, id)
}

var errPageFull = errors.New("the page is full")

// readPage learns of further rows in the same statement, and so in the same
// snapshot: a reader that is told there are none has seen whole imports only.
func readPage(ctx context.Context, from database.Querier, query string, after any) (page, error) {
	result := page{ratings: map[string]*directoryv1.RatingSum{}}
	size := 0
	err := from.Query(ctx, func(row database.Row) error {
		if result.more = len(result.businesses) == pageRows || size >= pageBytes; result.more {
			return errPageFull
		}
		var entry []byte
		var suspended bool
		var ratings, stars int32
		if err := row.Scan(&result.revision, &entry, &suspended, &ratings, &stars); err != nil {
			return err
		}
		business, err := decode(entry)
		result.businesses, size = append(result.businesses, business), size+len(entry)
		if suspended {
			result.suspended = append(result.suspended, business.GetId())
		}
		if ratings > 0 {
			result.ratings[business.GetId()] = &directoryv1.RatingSum{Count: ratings, Stars: stars}
		}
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

func decode(encoded []byte) (*directoryv1.Business, error) {
	business := new(directoryv1.Business)
	return business, proto.Unmarshal(encoded, business)
}
