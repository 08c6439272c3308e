package database_test

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func migrate(t *testing.T, db *database.DB) error {
	file := &fstest.MapFile{Data: []byte("-- +goose Up\nCREATE TABLE numbers (n BIGINT PRIMARY KEY);")}
	return db.Migrate(t.Context(), "test", fstest.MapFS{"migrations/sqlite/1_a.sql": file, "migrations/postgres/1_a.sql": file})
}

func TestWritesAreAtomicAndLocked(t *testing.T) {
	t.Parallel()
	testbed.OnEachDatabase(t, map[string]func(*testing.T, *database.DB){
		"AFailedStepUndoesOnlyItself": func(t *testing.T, db *database.DB) {
			testbed.Must(t, migrate(t, db))
			errOdd := errors.New("odd")
			var writers sync.WaitGroup
			for i := range 40 {
				writers.Go(func() {
					want := map[int]error{1: errOdd}[i%2]
					err := db.Write(t.Context(), func(tx database.Tx) error {
						tx.Lock("numbers")
						_, err := tx.Exec(t.Context(), `INSERT INTO numbers SELECT count(*) FROM numbers`)
						return errors.Join(err, want)
					})
					if !errors.Is(err, want) {
						t.Errorf("got %v, want %v", err, want)
					}
				})
			}
			writers.Wait()
			counts, err := database.All(t.Context(), db, database.Column[int], `SELECT count(*) FROM numbers`)
			testbed.Must(t, err)
			testbed.Same(t, "rows", counts, []int{20})
		},
	})
}

func TestAPanicInALookupFailsOnlyThatLookup(t *testing.T) {
	t.Parallel()
	db, err := database.OpenPostgres(t.Context(), testbed.StartPostgres(t).NewDatabase(t), "")
	testbed.Must(t, err)
	defer db.Close()
	var readers sync.WaitGroup
	for i := range 60 {
		readers.Go(func() {
			faulty := i%3 == 0
			err := db.Lookups.Query(t.Context(), func(row database.Row) error {
				if faulty {
					panic("a bug")
				}
				return row.Scan(new(int))
			}, `SELECT generate_series(1, 3)`)
			if (err != nil) != faulty {
				t.Errorf("lookup %d: got %v", i, err)
			}
		})
	}
	readers.Wait()
}

func TestProcessesMigrateOneAtATime(t *testing.T) {
	t.Parallel()
	url := testbed.StartPostgres(t).NewDatabase(t)
	var processes sync.WaitGroup
	for range 6 {
		processes.Go(func() {
			db, err := database.OpenPostgres(t.Context(), url, "")
			if err == nil {
				err = errors.Join(migrate(t, db), db.Close())
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	processes.Wait()
}

func TestAnEmbeddedDatabaseHasOneOwner(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "a b?#", "hub.db")
	db, err := database.OpenSQLite(t.Context(), path)
	testbed.Must(t, err)
	defer db.Close()
	testbed.Must(t, migrate(t, db))
	if _, err := database.OpenSQLite(t.Context(), path); err == nil {
		t.Error("a second hub opened the file")
	}
	for _, file := range []string{path, path + "-wal"} {
		info, err := os.Stat(file)
		testbed.Must(t, err)
		testbed.Same(t, "permissions", info.Mode().Perm(), 0o600)
	}
}
