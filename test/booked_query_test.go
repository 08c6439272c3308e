package test

import (
	"context"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// The booked market in tables made for one query. Times are minutes since the epoch.
// The query knows no sentence, price, grid of starts or resource, all of which the hub must mind.
const (
	createDiaries = `
		CREATE TABLE shifts (town INTEGER, salon INTEGER, person INTEGER, starts INTEGER, ends INTEGER);
		CREATE TABLE visits (person INTEGER, starts INTEGER, ends INTEGER)`
	indexDiaries = `
		CREATE TABLE people AS SELECT town, salon, person, range_agg(int4range(starts, ends)) AS hours FROM shifts GROUP BY 1, 2, 3 ORDER BY 1, 2, 3;
		CREATE INDEX ON people (salon);
		CREATE TABLE salons AS SELECT DISTINCT town, salon FROM people ORDER BY 1, 2;
		CREATE TABLE busy AS SELECT person, starts, int4range(starts, ends) AS during FROM visits;
		CREATE INDEX ON busy (person, starts) INCLUDE (during)`
	// firstFreeHours takes a town and a period of whole days, and gives the first free hour of each salon that has one.
	// It goes day by day and stops at the first with a free hour, which spares it most of a week.
	firstFreeHours = `
		SELECT salon, first FROM salons, LATERAL (
			SELECT first FROM generate_series($2::integer, $3::integer - 1, 1440) AS day, LATERAL (
				SELECT min(lower(free)) AS first FROM (
					SELECT unnest(hours * int4multirange(int4range(day, day + 1440)) - coalesce(
						(SELECT range_agg(during) FROM busy WHERE busy.person = people.person AND starts >= day AND starts < day + 1440), '{}')) AS free
					FROM people WHERE people.salon = salons.salon
				) AS gaps WHERE upper(free) - lower(free) >= 60
			) AS of_day WHERE first IS NOT NULL LIMIT 1
		) AS of_period WHERE town = $1`
)

// period is some whole days, the first of which is counted from today.
type period struct{ first, days int }

func minuteOf(at time.Time) int { return int(at.Unix() / 60) }

// queryBaseline is a PostgreSQL server that does nothing but answer firstFreeHours.
type queryBaseline struct {
	b      *testing.B
	server *testbed.Postgres
	pool   *pgxpool.Pool
}

func startQueryBaseline(b *testing.B) *queryBaseline {
	server := testbed.StartPostgres(b)
	pool, err := pgxpool.New(b.Context(), server.NewDatabase(b)+"&pool_max_conns=8&jit=off&max_parallel_workers_per_gather=0&plan_cache_mode=force_generic_plan")
	testbed.Must(b, err)
	b.Cleanup(pool.Close)
	run := func(statements string) {
		_, err := pool.Exec(b.Context(), statements)
		testbed.Must(b, err)
	}
	salons := bookedMarket.salons(b)
	shifts, visits := diaryRows(salons)
	run(createDiaries)
	_, err = pool.CopyFrom(b.Context(), pgx.Identifier{"shifts"}, []string{"town", "salon", "person", "starts", "ends"}, pgx.CopyFromRows(shifts))
	testbed.Must(b, err)
	_, err = pool.CopyFrom(b.Context(), pgx.Identifier{"visits"}, []string{"person", "starts", "ends"}, pgx.CopyFromRows(visits))
	testbed.Must(b, err)
	run(indexDiaries)
	run(`VACUUM (FREEZE, ANALYZE)`) // so that the index alone answers
	run(`CHECKPOINT`)

	baseline, week := &queryBaseline{b, server, pool}, period{first: 1, days: 7}
	if got, want := baseline.ask(0, week), walkToFreeHours(salons[:bookedMarket.salonsPerTown], week); !maps.Equal(got, want) {
		b.Fatalf("the query gives %v, want %v", got, want)
	}
	return baseline
}

func diaryRows(salons []*directoryv1.Business) (shifts, visits [][]any) {
	plan := bookedMarket
	for n, salon := range salons {
		for nth := range plan.staff {
			for days := range plan.bookedDays {
				start := minuteOf(hourOn(days, shiftStart(nth)))
				shifts = append(shifts, []any{n / plan.salonsPerTown, n, n*plan.staff + nth, start, start + shiftMinutes})
			}
		}
		for _, visit := range plan.diary(salon) {
			visits = append(visits, []any{n*plan.staff + slices.Index(salon.GetStaff(), visit.person), visit.Start / 60, visit.End / 60})
		}
	}
	return shifts, visits
}

// walkToFreeHours finds the query's answer without it.
func walkToFreeHours(salons []*directoryv1.Business, within period) map[int]int {
	first := map[int]int{}
	for n, salon := range salons {
		diary := bookedMarket.diary(salon)
		for nth, person := range salon.GetStaff() {
			for days := range within.days {
				start := minuteOf(hourOn(within.first+days, shiftStart(nth)))
				free := start
				for _, visit := range diary { // a person's visits are in order
					if visit.person == person && int(visit.End/60) > free && int(visit.Start/60) < free+60 {
						free = int(visit.End / 60)
					}
				}
				if earlier, found := first[n]; free+60 <= start+shiftMinutes && (!found || free < earlier) {
					first[n] = free
				}
			}
		}
	}
	return first
}

// ask returns each salon's first free hour.
func (q *queryBaseline) ask(town int, within period) map[int]int {
	from, to := minuteOf(hourOn(within.first, 0)), minuteOf(hourOn(within.first+within.days, 0))
	rows, _ := q.pool.Query(context.Background(), firstFreeHours, town, from, to) // ForEachRow returns its error
	first := map[int]int{}
	var salon, start int
	_, err := pgx.ForEachRow(rows, []any{&salon, &start}, func() error {
		first[salon] = start
		return nil
	})
	if err != nil || len(first) == 0 {
		q.b.Fatalf("no free hour in %+v: %v", within, err)
	}
	return first
}

// queries asks for each period in each town. Only the server's CPU counts.
func (q *queryBaseline) queries(periods ...period) load {
	return func() cost {
		return drive(loadClients, func(n int) { q.ask(n/len(periods)%bookedMarket.towns, periods[n%len(periods)]) }, q.server.Process)
	}
}

// askedPeriods has, for each phrasing, the day that it asks for, or a week if it asks for more.
func (d *deployment) askedPeriods() (periods []period) {
	for n := range phrasings {
		understood := d.visitor().api("intent", object{"text": sentence(n, towns)}).ok()
		date, dateTo := understood.text("intent.date"), understood.text("intent.dateTo")
		asked := period{days: 1}
		for dateIn(asked.first) < date {
			asked.first++
		}
		if dateTo > date {
			asked.days = 7
		}
		periods = append(periods, asked)
	}
	return periods
}

// BenchmarkAgainstQuery compares everyday searches on the booked market with one
// PostgreSQL query for the first free hour of each salon in town, on the same days.
func BenchmarkAgainstQuery(b *testing.B) {
	baseline := startQueryBaseline(b)
	embeddedAndSplit(b, func(b *testing.B, start deploy) {
		d := start(b, bookedMarket)
		compare(b, d.searches(), baseline.queries(d.askedPeriods()...))
		b.ReportMetric(baseline.queries(period{first: 1, days: 1})().cpu, "day-query-µs")
		b.ReportMetric(baseline.queries(period{first: 1, days: 7})().cpu, "week-query-µs")
	})
}
