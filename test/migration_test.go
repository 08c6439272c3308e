package test

import (
	"crypto/sha256"
	"database/sql"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	_ "github.com/jackc/pgx/v5/stdlib"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// The versions of the ledger's tables on the way from format 1 to format 2.
const versionOfHolds, versionWithoutItems = 3, 4

// oldDatabase is a database of format 1, with a hub that has not started on it yet.
type oldDatabase struct {
	*hub
	db   *sql.DB
	file string // empty on PostgreSQL
}

// newOldDatabase adds copies of the fixture's bookings, with random ids, in the past of 500 salons. One in ten is cancelled.
func newOldDatabase(t testing.TB, store string, bookings int) *oldDatabase {
	old := &oldDatabase{hub: restored(t, "testdata/format-1/"+store+".gz")}
	driver, source, randomID := "pgx", old.settings["DATABASE_URL"], "substr(md5(random()::text), 1, 26)"
	if store == "sqlite" {
		old.file = filepath.Join(old.settings["DATA_DIR"], "hub.db")
		driver, source, randomID = "sqlite", old.file+"?_pragma=busy_timeout(30000)&_pragma=cache_size(-500000)", "lower(hex(randomblob(13)))"
	}
	var err error
	old.db, err = sql.Open(driver, source)
	testbed.Must(t, err)
	old.db.SetMaxIdleConns(0) // so that only the hub keeps the database open
	t.Cleanup(func() { testbed.Must(t, old.db.Close()) })
	_, err = old.db.ExecContext(t.Context(), fmt.Sprintf(`WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < %d),
		visits AS (SELECT n, CAST(1700000000 AS BIGINT) + n / 500 * 28800 AS start FROM numbers),
		models AS MATERIALIZED (SELECT *, row_number() OVER (ORDER BY id) - 1 AS model FROM holds)
		INSERT INTO holds (id, session, secret, client, status, live, kind, pending, ref, business, service, staff, starts_at, busy_until,
			created_at, expires_at, confirmed_at, released_at, bid, conversation, name, phone, email, note)
		SELECT %[2]s, %[2]s, %[2]s, client, CASE n %% 10 WHEN 0 THEN 'released' ELSE 'confirmed' END, n %% 10 > 0, kind, '', '',
			's' || (n %% 500), service, staff, start, start + 3600, start * 1000, start * 1000, start * 1000, 0, bid, conversation, name, phone, email, note
		FROM visits CROSS JOIN models WHERE model = n %% 3`, bookings, randomID))
	testbed.Must(t, err)
	return old
}

func (o *oldDatabase) number(query string, args ...any) (number int) {
	o.t.Helper()
	testbed.Must(o.t, o.db.QueryRowContext(o.t.Context(), query, args...).Scan(&number))
	return number
}

func (o *oldDatabase) version() int { return o.number(`SELECT max(version_id) FROM ledger_migrations`) }

// digest sums up the rows of a query, whose one column is text.
func (o *oldDatabase) digest(query string) string {
	rows, err := o.db.QueryContext(o.t.Context(), query+` ORDER BY 1`)
	testbed.Must(o.t, err)
	defer rows.Close()
	hash, count := sha256.New(), 0
	for ; rows.Next(); count++ {
		var row []byte
		testbed.Must(o.t, rows.Scan(&row))
		hash.Write(row)
	}
	testbed.Must(o.t, rows.Err())
	return fmt.Sprintf("%d rows, %x", count, hash.Sum(nil))
}

// launch starts the hub without waiting for it.
func (o *oldDatabase) launch() {
	o.process = testbed.Start(o.t, o.command("serve"), os.Kill, func() bool { return true })
}

// killWhileMigrating starts the hub, and kills it a while after it has begun to rewrite the bookings.
func (o *oldDatabase) killWhileMigrating(after time.Duration) {
	began := time.Now()
	isWriting := func() bool {
		return o.number(`SELECT count(*) FROM pg_locks JOIN pg_stat_activity USING (pid) WHERE backend_type = 'client backend'
			AND backend_start > $1 AND backend_xid IS NOT NULL AND relation IN (to_regclass('holds'), to_regclass('items'))`, began) > 0
	}
	if o.file != "" {
		isWriting = func() bool { // the log went when the last connection was closed
			log, err := os.Stat(o.file + "-wal")
			return err == nil && log.Size() > 256<<10
		}
	}
	o.launch()
	testbed.Eventually(o.t, "the migration writes", isWriting)
	time.Sleep(after)
	o.kill()
}

func TestAMigrationThatIsKilledLosesNothing(t *testing.T) {
	t.Parallel()
	const (
		booking = `SELECT concat_ws('|', id, session, secret, client, status, starts_at, busy_until, confirmed_at, bid, conversation, name, phone, email, note)`
		waiting = `SELECT concat_ws('|', id, channel, topic, payload) FROM ledger_outbox WHERE channel = 'webhook'`
	)
	// Each query of format 1 must give what its counterpart gives in format 2.
	counterparts := map[string]string{
		booking + ` FROM holds`: booking + ` FROM bookings`,
		waiting:                 waiting,
		`SELECT concat_ws('|', id, service, staff) FROM holds`:                                    `SELECT concat_ws('|', booking, service, staff) FROM items`,
		`SELECT concat_ws('|', id, business, staff, starts_at, busy_until) FROM holds WHERE live`: `SELECT concat_ws('|', owner, business, resource, starts_at, ends_at) FROM allocations`,
	}
	for _, store := range []string{"sqlite", "postgres"} {
		t.Run(store, func(t *testing.T) {
			t.Parallel()
			old, want := newOldDatabase(t, store, 40_000), map[string]string{}
			for before, after := range counterparts {
				want[after] = old.digest(before)
			}
			for _, version := range []int{versionOfHolds, versionWithoutItems} {
				if old.version() < version {
					old.launch()
					testbed.Eventually(t, "the first step is done", func() bool { return old.version() >= version })
					old.kill()
				}
				for _, after := range []time.Duration{0, 30 * time.Millisecond} {
					testbed.Same(t, "the version before a kill", old.version(), version)
					old.killWhileMigrating(after)
				}
			}
			old.start()
			for query, digest := range want {
				testbed.Same(t, query, old.digest(query), digest)
			}
			old.visitor().api("slots", object{"business": "a", "services": []string{"cut"}, "date": day}).ok()
		})
	}
}

// BenchmarkMigration times a hub's first start on 500,000 bookings of format 1.
func BenchmarkMigration(b *testing.B) {
	const bookings, target = 500_000, time.Minute
	for _, store := range []string{"sqlite", "postgres"} {
		b.Run(store, func(b *testing.B) {
			old := newOldDatabase(b, store, bookings)
			began := time.Now()
			old.launch()
			for ; time.Since(began) < 3*target; time.Sleep(100 * time.Millisecond) {
				ready, err := send(b.Context(), http.MethodGet, "http://"+old.settings["OPS_LISTEN"]+"/readyz", "", nil)
				if err == nil && ready.status == http.StatusOK {
					break
				}
			}
			took := time.Since(began)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(took.Seconds(), "s/start")
			if took > target {
				b.Fatalf("the start took %v, want under %v:\n%s", took, target, old.kill())
			}
			testbed.Same(b, "items", old.number(`SELECT count(*) FROM items WHERE booking IN (SELECT id FROM bookings WHERE business <> 'a')`), bookings)
		})
	}
}
