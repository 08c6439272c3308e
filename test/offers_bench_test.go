package test

import (
	"fmt"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/ids"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	waitstore "github.com/intenthub/intenthub/services/waiting/store"
)

// BenchmarkCancelAmongWaiters compares cancellations in Łódź with those on a hub where nobody waits. It counts the whole process.
func BenchmarkCancelAmongWaiters(b *testing.B) {
	b.Run("100000-elsewhere", func(b *testing.B) {
		compare(b, hubWithWaiters(b, 100_000, "Gdańsk").cancellations(), hubWithWaiters(b, 0, "").cancellations())
	})
	b.Run("1000-here-who-do-not-fit", func(b *testing.B) {
		compare(b, hubWithWaiters(b, 1000, "Łódź").cancellations(), hubWithWaiters(b, 0, "").cancellations())
	})
}

// cancelledAt is how many salons the cancellations are spread over.
const cancelledAt = 25

// hubWithWaiters has salons in Łódź, and waiters who want a later hour than any of them works. It returns once the hub has searched for them all.
func hubWithWaiters(b *testing.B, count int, town string) *hub {
	h := newHub(b, settings{"CATALOG": catalogOf(b, salons(b, cancelledAt)...), "WAIT_HOURS": "00:00-24:00"})
	h.start().kill()
	db, err := database.OpenSQLite(b.Context(), h.settings["DATA_DIR"]+"/hub.db")
	testbed.Must(b, err)
	intent := &marketv1.Intent{Trade: "hairdresser", Town: town, Date: dateIn(10), DateTo: dateIn(23), TimeFrom: "19:00"}
	empty := market.New()
	testbed.Must(b, db.Write(b.Context(), func(tx database.Tx) error {
		for n := range count {
			testbed.Must(b, waitstore.Insert(tx, &waitstore.Wait{
				ID: ids.New(), Session: ids.New(), Conversation: &marketv1.Conversation{Intent: intent}, Channel: waitstore.ByPhone,
				Status: waitstore.Waiting, ProvenAt: int64(n), EndsAt: time.Now().AddDate(0, 0, 24).UnixMilli(),
			}, empty))
		}
		tx.Queue(`UPDATE waits SET unsearched_since = NULL`)
		return nil
	}))
	testbed.Must(b, db.Close())
	h.start()
	for spent := time.Hour; spent > 20*time.Millisecond; {
		before := cpuOf(h.process)
		time.Sleep(time.Second)
		spent = cpuOf(h.process) - before
	}
	b.Logf("starting with %d waiters took %s of CPU", count, cpuOf(h.process))
	return h
}

// cancellations books some visits, and measures their cancelling, with the second in which the hub then looks for waiters.
func (h *hub) cancellations() load {
	const lookForWaiters = 1500 * time.Millisecond
	return func() cost {
		booked := make([]reply, 10*cancelledAt)
		inParallel(len(booked), func(n int) {
			v := h.visitor()
			booked[n] = v.confirm(v.hold(v.roundAt(fmt.Sprint("s", n%cancelledAt), dateIn(10+n/cancelledAt))).ok()).ok()
		})
		return h.measure(func() int {
			inParallel(len(booked), func(n int) { h.visitor().cancel(booked[n]).ok() })
			time.Sleep(lookForWaiters)
			return len(booked)
		})
	}
}
