package test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// stored has the markets that this run has built. Benchmarks run one at a time, and cancel
// what they book, so each finds a market as it was built.
var stored = struct {
	folders, databases map[marketPlan]string
	postgres           *testbed.Postgres
	cleanups           []func()
}{folders: map[marketPlan]string{}, databases: map[marketPlan]string{}}

// wholeRun keeps what it starts until removeStoredMarkets.
type wholeRun struct{ testing.TB }

func (wholeRun) Cleanup(cleanup func())   { stored.cleanups = append(stored.cleanups, cleanup) }
func (wholeRun) Context() context.Context { return context.Background() }

func removeStoredMarkets() {
	for _, cleanup := range slices.Backward(stored.cleanups) {
		cleanup()
	}
}

func sharedPostgres(b *testing.B) *testbed.Postgres {
	if stored.postgres == nil {
		stored.postgres = testbed.StartPostgres(wholeRun{b})
	}
	return stored.postgres
}

// importSalons has a hub create its tables and store the plan's salons, and stops it.
func (p marketPlan) importSalons(b *testing.B, store settings) {
	h := newHub(b, store)
	h.settings["CATALOG"] = catalogOf(b, asObjects(b, p.salons(b))...)
	h.start().process.Stop(syscall.SIGTERM)
}

// folder returns a data folder with the market in it.
func (p marketPlan) folder(b *testing.B) string {
	if stored.folders[p] == "" {
		folder, err := os.MkdirTemp(filepath.Dir(binary), "market") //nolint:usetesting // it outlasts this benchmark
		testbed.Must(b, err)
		p.importSalons(b, settings{"DATA_DIR": folder})
		p.fillSQLite(b, filepath.Join(folder, "hub.db"))
		syscall.Sync() // now, rather than during a measurement
		stored.folders[p] = folder
	}
	return stored.folders[p]
}

// database returns the URL of a database on sharedPostgres with the market in it.
func (p marketPlan) database(b *testing.B) string {
	if stored.databases[p] == "" {
		url := sharedPostgres(b).NewDatabase(b)
		p.importSalons(b, settings{"DATABASE_URL": url})
		p.fillPostgres(b, url)
		stored.databases[p] = url
	}
	return stored.databases[p]
}

// deployment is a running market.
type deployment struct {
	*hub // the one that has the gateway
	plan marketPlan
	// others are the further processes whose CPU counts.
	others        []*testbed.Process
	brokerAddress string
	startedIn     time.Duration
}

const (
	clusterToken = "only-for-these-tests"
	// unlimited is a budget that one owner's load cannot spend.
	unlimited = "1000000/1s"
)

// embedded runs the market in one process, on SQLite.
func embedded(b *testing.B, plan marketPlan) *deployment {
	h := newHub(b, settings{"DATA_DIR": plan.folder(b), "CLUSTER_TOKEN": clusterToken, "BUDGET_PANEL": unlimited})
	began := time.Now()
	h.start()
	return &deployment{hub: h, plan: plan, brokerAddress: h.settings["GRPC_LISTEN"], startedIn: time.Since(began)}
}

// split runs the market in eight processes, on PostgreSQL and Redis.
func split(b *testing.B, plan marketPlan) *deployment {
	c := newClusterOn(b, sharedPostgres(b), settings{"DATABASE_URL": plan.database(b), "BUDGET_PANEL": unlimited})
	began := time.Now()
	c.start()
	d := &deployment{hub: c.processes["gateway"], plan: plan, brokerAddress: c.shared["BROKER_ADDR"], startedIn: time.Since(began)}
	d.others = []*testbed.Process{c.postgres.Process, c.redis.Process}
	for _, h := range c.processes {
		if h != d.hub {
			d.others = append(d.others, h.process)
		}
	}
	d.others = slices.Clip(d.others)
	return d
}

// deploy is embedded or split.
type deploy func(*testing.B, marketPlan) *deployment

func embeddedAndSplit(b *testing.B, run func(*testing.B, deploy)) {
	b.Run("embedded", func(b *testing.B) { run(b, embedded) })
	b.Run("split", func(b *testing.B) { run(b, split) })
}

const loadClients = 8

// load has loadClients clients repeat a call, and counts every process's CPU.
func (d *deployment) load(call func(n int)) load {
	next := 0 // each turn goes on where the last one stopped
	return func() cost {
		work := repeating(loadClients, func(n int) { call(next + n) })
		return d.measure(func() int {
			calls := work()
			next += calls
			return calls
		}, d.others...)
	}
}

func salonID(n int) string { return fmt.Sprint("s", n) }
