package test

import (
	"flag"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

var (
	loadTime  = flag.Duration("load.time", time.Second, "how long each load runs")
	profileTo = flag.String("load.profile", "", "a folder for a CPU profile of each load on a hub")
)

// metric reads one of the process's own figures.
func (h *hub) metric(name string) float64 {
	page, err := send(h.t.Context(), http.MethodGet, "http://"+h.settings["OPS_LISTEN"]+"/metrics", "", nil)
	testbed.Must(h.t, err)
	return figure(page.body, `(?m)^`+regexp.QuoteMeta(name)+` (.*)$`)
}

func figure(text, pattern string) (value float64) {
	if found := regexp.MustCompile(pattern).FindStringSubmatch(text); found != nil {
		value, _ = strconv.ParseFloat(found[1], 64)
	}
	return value
}

func (h *hub) peakMiB() float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", h.process.Pid))
	testbed.Must(h.t, err)
	return figure(string(status), `VmHWM:\s*(\d+)`) / 1024
}

// cpuOf is the time that the processes' threads and children have run, as Linux counts it.
func cpuOf(processes ...*testbed.Process) (total time.Duration) {
	for _, process := range processes {
		for _, pid := range append(process.Children(), process.Pid) {
			threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
			for _, thread := range threads {
				stat, _ := os.ReadFile(thread) // it may have ended
				total += time.Duration(figure(string(stat), `^(\d+)`))
			}
		}
	}
	return total
}

// cost is what a load measured: microseconds of CPU for each call, and calls a second.
type cost struct{ cpu, rate float64 }

// load puts a server to work, and can be repeated.
type load func() cost

// measure runs work, which returns how many calls it made.
func measure(work func() int, processes ...*testbed.Process) cost {
	before, began := cpuOf(processes...), time.Now()
	calls := float64(work())
	return cost{float64((cpuOf(processes...) - before).Microseconds()) / calls, calls / time.Since(began).Seconds()}
}

// measure also counts the hub, and saves its CPU profile if that was asked for.
func (h *hub) measure(work func() int, others ...*testbed.Process) cost {
	var saving sync.WaitGroup
	defer saving.Wait()
	if *profileTo != "" {
		saving.Go(func() {
			profile, _ := send(h.t.Context(), http.MethodGet, "http://"+h.settings["OPS_LISTEN"]+"/debug/pprof/profile?seconds=1", "", nil)
			testbed.Must(h.t, os.WriteFile(filepath.Join(*profileTo, fmt.Sprint(time.Now().UnixMilli(), ".pprof")), []byte(profile.body), 0o600))
		})
	}
	return measure(work, append(others, h.process)...)
}

// repeating is the work of some clients that each repeat a call, numbered from zero.
func repeating(clients int, call func(n int)) func() int {
	return func() int {
		var calls atomic.Int64
		var all sync.WaitGroup
		end := time.Now().Add(*loadTime)
		for range clients {
			all.Go(func() {
				for time.Now().Before(end) {
					call(int(calls.Add(1) - 1))
				}
			})
		}
		all.Wait()
		return int(calls.Load())
	}
}

func drive(clients int, call func(n int), processes ...*testbed.Process) cost {
	return measure(repeating(clients, call), processes...)
}

func (h *hub) drive(clients int, call func(n int), others ...*testbed.Process) cost {
	return h.measure(repeating(clients, call), others...)
}

// inParallel has 32 clients make the calls from zero to count.
func inParallel(count int, call func(n int)) {
	var next atomic.Int64
	var all sync.WaitGroup
	for range 32 {
		all.Go(func() {
			for n := int(next.Add(1) - 1); n < count; n = int(next.Add(1) - 1) {
				call(n)
			}
		})
	}
	all.Wait()
}

// compare runs two loads in turn, once to warm up and then five times, and reports the medians.
func compare(b *testing.B, subject, baseline load) {
	figures := map[string][]float64{}
	for turn := range 6 {
		if ours, theirs := subject(), baseline(); turn > 0 {
			for unit, value := range map[string]float64{
				"cpu-µs": ours.cpu, "baseline-cpu-µs": theirs.cpu, "cpu-ratio": ours.cpu / theirs.cpu, "calls/s": ours.rate, "rate-ratio": ours.rate / theirs.rate,
			} {
				figures[unit] = append(figures[unit], value)
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	for unit, values := range figures {
		slices.Sort(values)
		b.ReportMetric(values[len(values)/2], unit)
	}
}

// salons are s0, s1 and so on, each with one chair and one of the demo's price lists.
func salons(t testing.TB, count int) []object {
	businesses := demoBusinesses(t, "hairdresser", count)
	for i, business := range businesses {
		businesses[i] = salon(fmt.Sprint("s", i), object{"services": business["services"]})
	}
	return businesses
}

// roundAt asks one business.
func (v visitor) roundAt(business, date string) reply {
	return v.api("bids", object{"session": v.api("intent", object{"text": date, "selection": object{"business": business}}).ok().text("session")}).ok()
}
