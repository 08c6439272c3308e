package feed_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	"github.com/intenthub/intenthub/services/ledger/feed"
)

func open(t *testing.T, db *database.DB) (*feed.Feed, string) {
	t.Helper()
	changes, err := feed.Open(t.Context(), db)
	testbed.Must(t, err)
	first, err := changes.Since(t.Context(), "")
	testbed.Must(t, err)
	testbed.Same(t, "the first answer starts afresh", first.Reset, true)
	return changes, first.Cursor
}

func change(t *testing.T, changes *feed.Feed, businesses ...string) {
	t.Helper()
	testbed.Must(t, changes.Write(t.Context(), func(_ database.Tx, noted *feed.Changes) error {
		for _, business := range businesses {
			noted.Add(business, schedule.Span{Start: 1, End: 2})
		}
		return nil
	}))
}

// since gives the changed businesses, or "reset", and moves the cursor on.
func since(t *testing.T, changes *feed.Feed, cursor *string) (businesses []string) {
	t.Helper()
	page, err := changes.Since(t.Context(), *cursor)
	testbed.Must(t, err)
	*cursor = page.Cursor
	if page.Reset {
		return []string{"reset"}
	}
	for _, c := range page.Changes {
		businesses = append(businesses, c.Business)
	}
	slices.Sort(businesses)
	return businesses
}

func TestFeed(t *testing.T) {
	t.Parallel()
	testbed.OnEachDatabase(t, map[string]func(*testing.T, *database.DB){
		"EachChangeIsListedOnce": func(t *testing.T, db *database.DB) {
			changes, cursor := open(t, db)
			change(t, changes, "a", "b", "a")
			testbed.Must(t, changes.Trim(t.Context()))
			testbed.Same(t, "changes", since(t, changes, &cursor), []string{"a", "b"})
			testbed.Same(t, "later changes", since(t, changes, &cursor), nil)
		},
		"AReaderThatMissedTooMuchStartsAfresh": func(t *testing.T, db *database.DB) {
			changes, cursor := open(t, db)
			many := make([]string, 10_001)
			for i := range many {
				many[i] = strconv.Itoa(i)
			}
			for some := range slices.Chunk(many, 500) {
				change(t, changes, some...)
			}
			testbed.Same(t, "changes", since(t, changes, &cursor), []string{"reset"})
			change(t, changes, "a")
			testbed.Same(t, "later changes", since(t, changes, &cursor), []string{"a"})
		},
	})
}

func openPostgres(t *testing.T) *database.DB {
	t.Helper()
	db, err := database.OpenPostgres(t.Context(), testbed.StartPostgres(t).NewDatabase(t), "")
	testbed.Must(t, err)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func TestAChangeThatCommitsAfterALaterOneIsNotMissed(t *testing.T) {
	t.Parallel()
	changes, cursor := open(t, openPostgres(t))
	testbed.Must(t, changes.Write(t.Context(), func(tx database.Tx, noted *feed.Changes) error {
		noted.Add("slow", schedule.Span{Start: 1, End: 2})
		_, err := tx.Exec(t.Context(), `SELECT pg_current_xact_id()`)
		change(t, changes, "quick")
		testbed.Same(t, "while the earlier one runs", since(t, changes, &cursor), []string{"quick"})
		return err
	}))
	testbed.Same(t, "once it has committed", since(t, changes, &cursor), []string{"slow"})
}

func TestARestoredTableStartsReadersAfresh(t *testing.T) {
	t.Parallel()
	db := openPostgres(t)
	changes, cursor := open(t, db)
	testbed.Must(t, db.Write(t.Context(), func(tx database.Tx) error {
		tx.Queue(`TRUNCATE diary_changes`)
		return nil
	}))
	testbed.Same(t, "changes", since(t, changes, &cursor), []string{"reset"})
}
