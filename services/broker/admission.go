package broker

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/intenthub/intenthub/internal/platform/apierror"
)

const (
	// longestWait leaves a round that has waited its turn the whole of its agents' time.
	longestWait = 400 * time.Millisecond
	// jammedWait takes its place for a second after a round has waited in vain, so that refusals come quickly.
	jammedWait = 25 * time.Millisecond
)

var errBusy = apierror.Unavailable.Withf("Too many rounds are running. Try again shortly.")

// admission lets only a few searches compute at once. The rest wait here rather
// than in the scheduler's queue, where a confirm would have to wait behind them.
type admission struct {
	workers  *semaphore.Weighted
	jammedAt atomic.Int64 // in nanoseconds since the epoch
}

// enter waits for a turn, and fails with errBusy if none comes soon.
func (a *admission) enter(ctx context.Context) error {
	if a.workers.TryAcquire(1) {
		return nil
	}
	wait := longestWait
	if time.Since(time.Unix(0, a.jammedAt.Load())) < time.Second {
		wait = jammedWait
	}
	limited, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	if a.workers.Acquire(limited, 1) == nil {
		return nil
	}
	if ctx.Err() == nil {
		a.jammedAt.Store(time.Now().UnixNano())
	}
	return errBusy
}

func (a *admission) leave() { a.workers.Release(1) }

// leaveAdmission lets another round compute. A round calls it before it waits for anyone, and may call it again.
func (r *round) leaveAdmission() {
	if r.isAdmitted {
		r.isAdmitted = false
		r.admission.leave()
	}
}

// whileWaiting gives up the round's turn for a call to another service. Having been admitted once, the round is not refused afterwards.
func (r *round) whileWaiting(ctx context.Context, call func() error) error {
	r.leaveAdmission()
	if err := call(); err != nil {
		return err
	}
	err := r.admission.workers.Acquire(ctx, 1)
	r.isAdmitted = err == nil
	return err
}
