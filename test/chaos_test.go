//go:build linux

package test

import (
	"encoding/json"
	"flag"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

var (
	chaosSeed       = flag.Uint64("chaos.seed", 1, "the seed of the faults and of the customers' choices")
	chaosOperations = flag.Int("chaos.operations", 500, "the least holds, confirms, moves and cancels")
	chaosFaults     = flag.Int("chaos.faults", 12, "the least faults")
)

// fault breaks something, and returns how to mend it.
type fault func() (mend func())

func crashes(process func() *testbed.Process, restart func()) []fault {
	return []fault{
		func() func() { process().Crash(); return restart },
		func() func() { process().Pause(); return process().Resume },
	}
}

func (h *hub) faults() []fault {
	return crashes(func() *testbed.Process { return h.process }, func() { h.start() })
}

// contended is a market of two small salons and the studio, all open for four hours, and the history that its webhooks and texts go to.
func contended(t *testing.T) (*history, settings) {
	h, hours := &history{heard: map[string][]string{}, ids: map[string]string{}}, object{}
	for weekday := range strings.FieldsSeq("mon tue wed thu fri sat sun") {
		hours[weekday] = []string{"09:00-13:00"}
	}
	one := object{"hours": hours, "horizonDays": 365, "webhook": object{"secret": secret, "url": serveMock(t, h.receive)}}
	two := maps.Clone(one)
	two["staff"] = []object{{"id": "ola", "name": "Ola"}, {"id": "ewa", "name": "Ewa"}}
	market := h.textSettings(t)
	market["CATALOG"] = catalogOf(t, salon("one", one), salon("two", two), studio(one), twoChairs())
	market["HOLD_TTL"], market["WAIT_HOURS"] = "3s", "00:00-24:00"
	return h, market
}

// endure runs customers against the doors, and breaks one or two targets at a
// time. Targets are in the order in which they must be mended. It returns every violation.
func (h *history) endure(t *testing.T, doors []*hub, targets [][]fault, operations, faults int) []string {
	newCustomer := func(n uint64) *customer {
		return &customer{h, t.Context(), doors, rand.New(rand.NewPCG(*chaosSeed, n))}
	}
	newCustomer(0).provePhone(t)
	var customers sync.WaitGroup
	var done atomic.Bool
	for n := range uint64(16) {
		customers.Go(func() {
			for c := newCustomer(1 + n); !done.Load(); {
				c.visit()
			}
		})
	}
	var waiters sync.WaitGroup
	offers := 0
	waiters.Go(queue{newCustomer(100), &done, &offers}.play)
	random, made := rand.New(rand.NewPCG(*chaosSeed, 0)), 0
	for made < faults || h.count() < operations || len(h.untried()) > 0 && h.count() < 10*operations {
		// Spread the faults over the operations, and let the hub work between any two.
		goal := h.count() + max(operations/max(faults, 1), 20)
		testbed.Eventually(t, "the hub works again", func() bool { return h.count() >= goal })
		victims := random.Perm(len(targets))[:min(1+random.IntN(2), len(targets))]
		slices.Sort(victims)
		var mends []func()
		for _, victim := range victims {
			mends, made = append(mends, targets[victim][random.IntN(len(targets[victim]))]()), made+1
		}
		time.Sleep(time.Duration(random.ExpFloat64()*400) * time.Millisecond * time.Duration(len(mends)))
		for _, mend := range mends {
			mend()
		}
	}
	done.Store(true)
	customers.Wait()
	lost := h.lost(newCustomer(0))
	for began := time.Now(); len(h.misheard())+len(h.mistexted()) > 0 && time.Since(began) < time.Minute; {
		time.Sleep(200 * time.Millisecond)
	}
	waiters.Wait()
	t.Logf("%d operations, %d bookings, %d replaced holds, %d checks of offers, %d faults", h.count(), len(h.promises), h.replaced, offers, made)
	return slices.Concat(h.violations, h.overbooked(), lost, h.misheard(), h.mistexted(), h.untried())
}

func flawless(t *testing.T, violations []string) {
	t.Helper()
	if len(violations) > 0 {
		t.Errorf("%d violations with seed %d:\n%s", len(violations), *chaosSeed, strings.Join(violations[:min(len(violations), 20)], "\n"))
	}
}

func TestChaosAmongSeparateServices(t *testing.T) {
	t.Parallel()
	h, market := contended(t)
	c := newCluster(t, market)
	waiting, otherWaiting := newHub(t, c.shared, "waiting"), newHub(t, c.shared, "waiting")
	c.shared["WAITING_ADDR"] = waiting.settings["GRPC_LISTEN"]
	c.processes["gateway"].settings["WAITING_ADDR"] = c.shared["WAITING_ADDR"]
	c.start()
	waiting.start()
	otherWaiting.start()
	ledger := newHub(t, c.shared, "ledger").start()
	gateway := newHub(t, c.shared, "gateway")
	gateway.settings["LEDGER_ADDR"] = ledger.settings["GRPC_LISTEN"]
	gateway.start()
	postgres := crashes(func() *testbed.Process { return c.postgres.Process }, func() { c.postgres.Restart(t) })
	targets := [][]fault{postgres, crashes(func() *testbed.Process { return c.redis.Process }, func() { c.redis.Restart(t) })}
	for _, name := range services {
		if name != "desk" {
			targets = append(targets, c.processes[name].faults())
		}
	}
	targets = append(targets, ledger.faults(), gateway.faults(), waiting.faults(), otherWaiting.faults())
	flawless(t, h.endure(t, []*hub{c.processes["gateway"], gateway}, targets, *chaosOperations, *chaosFaults))
}

// Short holds lapse during the faults. Only long ones pass their expiry on to a replacement.
func TestChaosInOneProcess(t *testing.T) {
	t.Parallel()
	for _, ttl := range []string{"3s", "3m"} {
		t.Run("holds of "+ttl, func(t *testing.T) {
			t.Parallel()
			h, market := contended(t)
			market["HOLD_TTL"] = ttl
			embedded := newHub(t, market).watched().start()
			flawless(t, h.endure(t, []*hub{embedded}, [][]fault{embedded.faults()[:1]}, *chaosOperations/2, *chaosFaults/2))
		})
	}
}

func TestChaosOnAFullDisk(t *testing.T) {
	t.Parallel()
	disk := t.TempDir()
	if err := syscall.Mount("tmpfs", disk, "tmpfs", 0, "size=256m"); err != nil {
		t.Skipf("cannot mount a small disk: %v", err)
	}
	t.Cleanup(func() { testbed.Must(t, syscall.Unmount(disk, syscall.MNT_DETACH)) })
	h, market := contended(t)
	market["DATA_DIR"] = disk
	embedded := newHub(t, market).watched().start()
	var refused float64
	fill := func() func() {
		_, _ = embedded.run("", "erase", "nobody@example.com") // empties the log, so that the next write needs room
		filler, err := os.Create(filepath.Join(disk, "filler"))
		testbed.Must(t, err)
		for block := make([]byte, 1<<20); err == nil; {
			_, err = filler.Write(block)
		}
		testbed.Fails(t, err, syscall.ENOSPC)
		return func() {
			refused = embedded.metric(`intenthub_refusals_total{reason="unavailable"}`)
			testbed.Must(t, filler.Close())
			testbed.Must(t, os.Remove(filler.Name()))
		}
	}
	flawless(t, h.endure(t, []*hub{embedded}, [][]fault{{fill}}, *chaosOperations/2, *chaosFaults/2))
	if refused == 0 {
		t.Error("the full disk refused nothing")
	}
}

// TestChaosCatchesAHubWithoutItsGuard builds a hub that trusts its bids, and whose database allows an overlap.
func TestChaosCatchesAHubWithoutItsGuard(t *testing.T) {
	t.Parallel()
	folder, replace := t.TempDir(), map[string]string{}
	for file, change := range map[string][2]string{
		"placing/placing.go":                        {"request.place(b, taken, outside)", "request.place(b, nil, outside)"},
		"store/allocations.go":                      {"INSERT INTO allocations", "INSERT OR IGNORE INTO allocations"}, // each seat now claims its class's teacher anew
		"store/migrations/sqlite/0004_bookings.sql": {"WHEN EXISTS (", "WHEN FALSE AND EXISTS ("},
	} {
		original, err := filepath.Abs("../services/ledger/" + file)
		testbed.Must(t, err)
		text, err := os.ReadFile(original)
		testbed.Must(t, err)
		mentions(t, string(text), change[0])
		replace[original] = filepath.Join(folder, filepath.Base(file))
		testbed.Must(t, os.WriteFile(replace[original], []byte(strings.ReplaceAll(string(text), change[0], change[1])), 0o600))
	}
	overlay, _ := json.Marshal(object{"Replace": replace})
	testbed.Must(t, os.WriteFile(filepath.Join(folder, "overlay.json"), overlay, 0o600))
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-overlay", filepath.Join(folder, "overlay.json"), "-o", folder, "../cmd/intenthub").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	h, market := contended(t)
	broken := newHub(t, market)
	broken.program = filepath.Join(folder, "intenthub")
	violations := strings.Join(h.endure(t, []*hub{broken.start()}, nil, 2000, 0), "\n")
	for _, kind := range []string{"person", "resource", "class"} {
		caught := strings.Count(violations, "overbooked "+kind)
		t.Logf("overbooked %s: %d times", kind, caught)
		testbed.Same(t, "an overbooked "+kind+" is caught", caught > 0, true)
	}
}
