//go:build linux

package test

import (
	"slices"
	"sync/atomic"
	"time"
)

// twoChairs is a salon with two times a day, far from the others, so that only waiters compete for them.
func twoChairs() object {
	hours := object{}
	for _, weekday := range []string{"mon", "tue", "wed", "thu", "fri", "sat", "sun"} {
		hours[weekday] = []string{"10:00-12:00"}
	}
	return salon("queue", object{"town": "Gdańsk", "hours": hours, "stepMin": 60, "horizonDays": 365})
}

// queue plays two waiters on one day after another, until done is set.
type queue struct {
	*customer
	done *atomic.Bool
	// offers counts the checks of an offer.
	offers *int
}

func (q queue) play() {
	for days := 10; !q.done.Load(); days++ {
		q.playDay(time.Now().AddDate(0, 0, days).Format(time.DateOnly))
	}
}

// playDay fills a day, and frees its two times one by one. The first waiter lets the first pass, and takes the second.
func (q queue) playDay(date string) {
	early, late := q.fill(date), q.fill(date)
	first, second := q.join(date), q.join(date)
	if q.done.Load() {
		return
	}
	q.call("cancel", early)
	passed := q.offerTo(first, 1)
	if q.done.Load() {
		return
	}
	q.call("cancel", passed)
	q.take(q.offerTo(second, 1))
	if q.done.Load() {
		return
	}
	q.call("cancel", late)
	q.take(q.offerTo(first, 2))
	q.offerTo(second, 1)
}

func (q queue) askAbout(date string) string {
	return q.call("intent", object{"text": date, "selection": object{"business": "queue"}}).Session
}

// fill books one of a day's times, and returns the request that cancels it.
func (q queue) fill(date string) (booking object) {
	for !q.done.Load() {
		session := q.askAbout(date)
		held := q.hold(session, "")
		request := object{"session": session, "hold": held.Hold.ID, "contact": anna, "proof": q.phone.proof}
		if held.Error == "" && q.call("confirm", request, "hold-expired").Error == "" {
			return object{"session": session, "hold": held.Hold.ID}
		}
	}
	return nil
}

// join starts a wait. The phone may still have its most, until the hub has seen the last day's offers booked.
func (q queue) join(date string) (session string) {
	for ; !q.done.Load(); time.Sleep(100 * time.Millisecond) {
		session = q.askAbout(date)
		if q.call("wait", object{"session": session, "contact": anna, "proof": q.phone.proof}, "unknown-session", "rate-limited").Error == "" {
			break
		}
	}
	return session
}

// offerTo waits until a session has had so many offers, and returns the request that cancels the last.
func (q queue) offerTo(session string, count int) object {
	for began := time.Now(); time.Since(began) < time.Minute; time.Sleep(50 * time.Millisecond) {
		holds := q.call("session", object{"session": session}, "unknown-session").Holds
		if len(holds) < count {
			continue
		}
		last := holds[count-1]
		isSameTime := func(earlier heldSlot) bool { return earlier.Offer.Start.Equal(last.Offer.Start) }
		if len(holds) > count || slices.ContainsFunc(holds[:count-1], isSameTime) {
			q.violate("a waiter was offered twice: %v", holds)
		}
		*q.offers++
		return object{"session": session, "hold": last.ID}
	}
	q.violate("lost: a waiter never got offer %d", count)
	q.done.Store(true)
	return nil
}

// take confirms an offer, with neither a code nor a proof.
func (q queue) take(offer object) {
	if offer != nil {
		offer["contact"] = anna
		q.call("confirm", offer)
	}
}
