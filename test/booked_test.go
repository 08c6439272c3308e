package test

import (
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// BenchmarkBooked compares everyday searches on diaries that are 90% booked with the same on empty ones.
func BenchmarkBooked(b *testing.B) {
	embeddedAndSplit(b, func(b *testing.B, start deploy) {
		compare(b, start(b, bookedMarket).searches(), start(b, emptyMarket).searches())
	})
}

// BenchmarkTenfold compares searches over 30 towns with searches over three towns of the same size.
func BenchmarkTenfold(b *testing.B) {
	large, usual := embedded(b, tenfoldMarket), embedded(b, bookedMarket)
	began := time.Now()
	searches := large.searches()
	b.ReportMetric(time.Since(began).Seconds(), "s-to-warm")
	compare(b, searches, usual.searches())
	b.ReportMetric(large.startedIn.Seconds(), "s-to-ready")
	b.ReportMetric(large.peakMiB(), "MiB-peak")
	b.ReportMetric(usual.peakMiB(), "baseline-MiB-peak")
}

// weekOfOneSalon is a kind of call that asks each salon of the first town in turn for a week's
// free time. It also returns the share of the salons that have any.
type weekOfOneSalon func(d *deployment, services ...string) (calls load, offered float64)

func roundAndSlots(b *testing.B, run func(*testing.B, weekOfOneSalon)) {
	b.Run("round", func(b *testing.B) { run(b, (*deployment).selectedRounds) })
	b.Run("slots", func(b *testing.B) { run(b, (*deployment).slotLists) })
}

// selectedRounds are rounds in sessions that have chosen a salon and its services.
func (d *deployment) selectedRounds(services ...string) (load, float64) {
	requests := make([]object, max(d.plan.salonsPerTown, loadClients))
	for n := range requests {
		requests[n] = d.visitor().weekAt(salonID(n%d.plan.salonsPerTown), services...)
	}
	return d.repeats("bids", requests)
}

// slotLists are calls to /api/slots.
func (d *deployment) slotLists(services ...string) (load, float64) {
	requests := make([]object, max(d.plan.salonsPerTown, loadClients))
	for n := range requests {
		requests[n] = object{"business": salonID(n % d.plan.salonsPerTown), "services": services, "date": dateIn(1), "dateTo": dateIn(7)}
	}
	return d.repeats("slots", requests)
}

// repeats sends the requests in turn, and checks that each is offered as many starts as it was
// at first. It also returns the share of them that are offered any.
func (d *deployment) repeats(route string, requests []object) (load, float64) {
	countStarts := func(request object) int { return strings.Count(d.visitor().api(route, request).ok().body, `"start":`) }
	type question struct {
		request object
		starts  int
	}
	idle, offered := make(chan question, len(requests)), 0
	for _, request := range requests {
		starts := countStarts(request)
		offered += min(starts, 1)
		idle <- question{request, starts}
	}
	if offered == 0 {
		d.t.Fatalf("nothing is offered for requests such as %v", requests[0])
	}
	return d.load(func(int) {
		asked := <-idle
		defer func() { idle <- asked }()
		if starts := countStarts(asked.request); starts != asked.starts {
			d.t.Fatalf("%v is offered %d starts, and at first %d", asked.request, starts, asked.starts)
		}
	}), float64(offered) / float64(len(requests))
}

// BenchmarkStaff compares a week at one salon of 200 people with a week at one of 10. Both are 90% booked.
func BenchmarkStaff(b *testing.B) {
	salonOf := func(staff int) marketPlan {
		return marketPlan{towns: 1, salonsPerTown: 1, staff: staff, bookedDays: 28}
	}
	embeddedAndSplit(b, func(b *testing.B, start deploy) {
		roundAndSlots(b, func(b *testing.B, ask weekOfOneSalon) {
			large, _ := ask(start(b, salonOf(200)), womensCut)
			small, _ := ask(start(b, salonOf(10)), womensCut)
			compare(b, large, small)
		})
	})
}

// BenchmarkVisit compares a visit of three services, one of which needs a room, with a visit of one.
func BenchmarkVisit(b *testing.B) {
	embeddedAndSplit(b, func(b *testing.B, start deploy) {
		roundAndSlots(b, func(b *testing.B, ask weekOfOneSalon) {
			d := start(b, bookedMarket)
			three, offered := ask(d, treatment, mensCut, blowDrying)
			one, _ := ask(d, mensCut)
			compare(b, three, one)
			b.ReportMetric(100*offered, "%-offered")
		})
	})
}

// BenchmarkConfirmWait compares a confirm's median wait while 64 clients search in other towns with its wait on an idle hub.
func BenchmarkConfirmWait(b *testing.B) {
	embeddedAndSplit(b, func(b *testing.B, start deploy) {
		d := start(b, bookedMarket)
		d.warmUp()
		var idle, busy []time.Duration
		var searchers crowd
		for range 5 {
			idle = append(idle, d.timeConfirms(&crowd{}, 0)...)
			busy = append(busy, d.timeConfirms(&searchers, 64)...)
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(percentile(idle, 0.5), "baseline-ms")
		b.ReportMetric(percentile(busy, 0.5), "ms")
		b.ReportMetric(percentile(busy, 1), "ms-slowest")
		b.ReportMetric(percentile(busy, 0.5)/percentile(idle, 0.5), "wait-ratio")
		b.ReportMetric(100*float64(searchers.refused.Load())/float64(searchers.tried.Load()), "%-refused")
	})
}

// crowd counts the searches of clients that never pause.
type crowd struct{ tried, refused atomic.Int64 }

// search says the next sentence outside the first town, and runs its round. Either call may be refused.
func (c *crowd) search(d *deployment) {
	v := d.visitor()
	answer := v.api("intent", object{"text": sentence(int(c.tried.Add(1)), towns[1:d.plan.towns])})
	if answer.status == http.StatusOK {
		answer = v.api("bids", object{"session": answer.text("session")})
	}
	if answer.status == http.StatusServiceUnavailable {
		c.refused.Add(1)
		return
	}
	mentions(d.t, answer.ok().body, `"status":"bid"`)
}

// timeConfirms confirms holds in the first town, spread over the load's time, while some clients search. Then it cancels them.
func (d *deployment) timeConfirms(searchers *crowd, clients int) (waits []time.Duration) {
	holds := make([]reply, 20)
	for n := range holds {
		holds[n] = d.visitor().holdAt(salonID(n))
	}
	var done atomic.Bool
	var searching sync.WaitGroup
	defer func() {
		done.Store(true)
		searching.Wait()
		for _, held := range holds {
			d.visitor().cancel(held).ok()
		}
	}()
	for range clients {
		searching.Go(func() {
			for !done.Load() {
				searchers.search(d)
			}
		})
	}
	for _, held := range holds {
		time.Sleep(*loadTime / time.Duration(len(holds)))
		began := time.Now()
		confirmed := d.visitor().confirm(held)
		waits = append(waits, time.Since(began))
		mentions(d.t, confirmed.ok().body, `"status":"confirmed"`)
	}
	return waits
}
