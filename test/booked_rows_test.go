package test

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// Diaries reach a stopped hub's database through a temporary table, a few salons at a time.
const (
	salonsAtOnce = 50
	seededFields = `id, business, service, service_name, staff, staff_name, starts_at, ends_at, start_text, end_text, price, unit, capacity, sold_at, bid, conversation`
	createSeeded = `CREATE TEMPORARY TABLE seeded (id TEXT, business TEXT, service TEXT, service_name TEXT, staff TEXT, staff_name TEXT,
		starts_at BIGINT, ends_at BIGINT, start_text TEXT, end_text TEXT, price TEXT, unit INTEGER, capacity INTEGER, sold_at BIGINT, bid BYTEA, conversation BYTEA)`
	storeSeeded = `
		INSERT INTO bookings (id, session, secret, client, status, live, source, pending, ref, business, starts_at, busy_until,
			created_at, expires_at, confirmed_at, bid, conversation, name, phone, email)
		SELECT id, id, id, id, 'confirmed', TRUE, 'market', '', '', business, starts_at, ends_at,
			sold_at, sold_at + 600000, sold_at, bid, conversation, 'Anna Zmyślona', '+48500100300', '' FROM seeded;

		INSERT INTO items (booking, position, service, service_name, staff, staff_name, starts_at, ends_at, price)
		SELECT id, 0, service, service_name, staff, staff_name, start_text, end_text, price FROM seeded;

		INSERT INTO allocations (business, starts_at, owner, kind, resource, unit, capacity, ends_at, expires_at)
		SELECT business, starts_at, id, 'visit', staff, 0, 1, ends_at, 9223372036854775807 FROM seeded
		UNION ALL
		SELECT business, starts_at, id, 'resource', '` + colourRoom + `', unit, capacity, ends_at, 9223372036854775807 FROM seeded WHERE unit >= 0
		ORDER BY 1, 2;

		DELETE FROM seeded`
)

// seededRows are the salons' diaries, as values of seededFields.
func (p marketPlan) seededRows(t testing.TB, salons []*directoryv1.Business) (rows [][]any) {
	soldAt := hourOn(-1, 12).UnixMilli()
	text := func(second int64) string { return time.Unix(second, 0).In(poland).Format(time.RFC3339) }
	for _, salon := range salons {
		bid, err := proto.Marshal(&marketv1.Bid{Business: salon.GetId(), BusinessName: salon.GetName(), Address: salon.GetAddress()})
		testbed.Must(t, err)
		conversation, err := proto.Marshal(&marketv1.Conversation{Language: "pl", Intent: &marketv1.Intent{Trade: "hairdresser", Town: salon.GetTown()}})
		testbed.Must(t, err)
		for n, v := range p.diary(salon) {
			rows = append(rows, []any{
				fmt.Sprintf("%013s%013d", salon.GetId(), n), salon.GetId(), v.service.GetId(), v.service.GetName(), v.person.GetId(), v.person.GetName(),
				v.Start, v.End, text(v.Start), text(v.End), v.service.GetPrice(), v.unit, salon.GetResources()[0].GetCount(), soldAt, bid, conversation,
			})
		}
	}
	return rows
}

// fillSQLite writes the diaries into a hub's file. The guard against overlaps is lifted meanwhile, for speed.
func (p marketPlan) fillSQLite(t testing.TB, file string) {
	db, err := sql.Open("sqlite", file+"?_pragma=journal_mode(OFF)&_pragma=synchronous(OFF)&_pragma=temp_store(MEMORY)&_pragma=cache_size(-500000)")
	testbed.Must(t, err)
	defer db.Close()
	tx, err := db.BeginTx(t.Context(), nil)
	testbed.Must(t, err)
	run := func(statements string) {
		_, err := tx.ExecContext(t.Context(), statements)
		testbed.Must(t, err)
	}
	var createGuard string
	testbed.Must(t, tx.QueryRowContext(t.Context(), `SELECT sql FROM sqlite_schema WHERE name = 'allocations_never_overlap'`).Scan(&createGuard))
	run(`DROP TRIGGER allocations_never_overlap`)
	run(createSeeded)
	insert, err := tx.PrepareContext(t.Context(), `INSERT INTO seeded VALUES (?`+strings.Repeat(", ?", strings.Count(seededFields, ","))+`)`)
	testbed.Must(t, err)
	defer insert.Close()
	unwatched := context.WithoutCancel(t.Context()) // the driver starts a goroutine for each call that can be cancelled
	for salons := range slices.Chunk(p.salons(t), salonsAtOnce) {
		for _, row := range p.seededRows(t, salons) {
			if _, err := insert.ExecContext(unwatched, row...); err != nil {
				t.Fatal(err)
			}
		}
		run(storeSeeded)
	}
	run(createGuard)
	testbed.Must(t, tx.Commit())
}

// fillPostgres writes the diaries into a hub's database. The guard against overlaps checks them all at the end.
func (p marketPlan) fillPostgres(t testing.TB, url string) {
	conn, err := pgx.Connect(t.Context(), url+"&synchronous_commit=off&maintenance_work_mem=256MB")
	testbed.Must(t, err)
	defer conn.Close(t.Context())
	run := func(statements string) {
		_, err := conn.Exec(t.Context(), statements)
		testbed.Must(t, err)
	}
	var guard string
	testbed.Must(t, conn.QueryRow(t.Context(), `SELECT pg_get_constraintdef(oid) FROM pg_constraint WHERE conname = 'allocations_never_overlap'`).Scan(&guard))
	run(`ALTER TABLE allocations DROP CONSTRAINT allocations_never_overlap`)
	run(createSeeded)
	for salons := range slices.Chunk(p.salons(t), salonsAtOnce) {
		_, err := conn.CopyFrom(t.Context(), pgx.Identifier{"seeded"}, strings.Split(seededFields, ", "), pgx.CopyFromRows(p.seededRows(t, salons)))
		testbed.Must(t, err)
		run(storeSeeded)
		run(`TRUNCATE seeded`)
	}
	run(`ALTER TABLE allocations ADD CONSTRAINT allocations_never_overlap ` + guard)
	run(`VACUUM (FREEZE, ANALYZE)`) // now, rather than during a measurement
	run(`CHECKPOINT`)
}
