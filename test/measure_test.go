package test

import (
	"flag"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/intenthub/intenthub/internal/testbed"
)

var loadTime = flag.Duration("load.time", 2*time.Second, "how long each load runs")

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

// cpuOf is the time that the processes' threads have run, as Linux counts it.
func cpuOf(processes ...*testbed.Process) (total time.Duration) {
	for _, process := range processes {
		threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", process.Pid))
		for _, thread := range threads {
			if stat, err := os.ReadFile(thread); err == nil {
				nanoseconds, _ := strconv.ParseInt(strings.Fields(string(stat))[0], 10, 64)
				total += time.Duration(nanoseconds)
			}
		}
	}
	return total
}

// cost is what a load measured: microseconds of CPU for each call, and calls a second.
type cost struct{ cpu, rate float64 }

// drive has some clients repeat a call, numbered from zero, and measures the processes after a warm-up.
func drive(clients int, call func(n int), processes ...*testbed.Process) cost {
	var calls atomic.Int64
	run := func(length time.Duration) {
		var all sync.WaitGroup
		end := time.Now().Add(length)
		for range clients {
			all.Go(func() {
				for time.Now().Before(end) {
					call(int(calls.Add(1) - 1))
				}
			})
		}
		all.Wait()
	}
	run(*loadTime / 5)
	warm, before, began := calls.Load(), cpuOf(processes...), time.Now()
	run(*loadTime)
	made := float64(calls.Load() - warm)
	return cost{float64((cpuOf(processes...) - before).Microseconds()) / made, made / time.Since(began).Seconds()}
}

func (h *hub) drive(clients int, call func(n int)) cost { return drive(clients, call, h.process) }

func salons(count int) []object {
	businesses := make([]object, count)
	for i := range businesses {
		businesses[i] = salon(fmt.Sprint("s", i), nil)
	}
	return businesses
}

// roundAt asks one business for the usual day.
func (v visitor) roundAt(business string) reply {
	return v.api("bids", object{"session": v.api("intent", object{"text": day, "selection": object{"business": business}}).ok().text("session")}).ok()
}
