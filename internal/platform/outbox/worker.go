package outbox

import (
	"context"
	"log/slog"
	"time"

	"github.com/intenthub/intenthub/internal/platform/recovery"
)

const (
	// pollEvery bounds how late a retry, or another process's message, is seen.
	pollEvery = 500 * time.Millisecond
	// stopGrace lets deliveries finish at shutdown, so that few are sent twice.
	stopGrace = 3 * time.Second

	// inAll is how many calls may run at once.
	inAll = 1024
	// batch is about how many messages are claimed in one transaction.
	batch = 64
)

// A message is due from when it is written, but can be seen only once it is
// committed. So each look reaches back before the last one: a little when the worker
// is woken, further at a poll, and all the way in a sweep.
const (
	wakeOverlap  = 50 * time.Millisecond
	pollOverlap  = 5 * time.Second
	sweepOverlap = 100 * 365 * 24 * time.Hour
	sweepEvery   = time.Minute
)

// worker belongs to the goroutine of Run.
type worker struct {
	*Box
	receivers *receivers
	finished  chan result
	// lookedAt is when the last look that succeeded began.
	lookedAt time.Time
}

// result is how a call to a receiver ended.
type result struct {
	receiver string
	failure  error
}

// Run delivers messages until ctx ends. Any number of processes may run it on one table.
func (b *Box) Run(ctx context.Context) error {
	w := &worker{Box: b, receivers: newReceivers(), finished: make(chan result, inAll), lookedAt: time.Now()}
	delivering, cutOff := context.WithCancel(context.WithoutCancel(ctx))
	defer cutOff()
	defer b.watch()()
	poll, sweep, tidy := time.Tick(pollEvery), time.Tick(sweepEvery), time.After(0)
	overlap, wasFailing := sweepOverlap, false
	for ctx.Err() == nil {
		err := w.look(ctx, overlap)
		if err == nil {
			overlap = wakeOverlap
			err = w.dispatch(ctx, delivering)
		}
		select {
		case first := <-w.finished:
			w.collect(first)
		case <-b.woken:
		case <-poll:
			overlap = max(overlap, pollOverlap)
			w.receivers.endPauses(time.Now())
		case <-sweep:
			overlap = sweepOverlap
		case <-tidy:
			err = b.tidy(ctx, w.receivers.down())
			tidy = time.After(tidyEvery)
		case <-ctx.Done():
			err = nil
		}
		if err != nil && !wasFailing {
			slog.WarnContext(ctx, "cannot read the outbox; retrying", "error", err)
		}
		wasFailing = err != nil
	}
	w.awaitCalls()
	return nil
}

// look notes the receivers whose messages have fallen due since the last look.
func (w *worker) look(ctx context.Context, overlap time.Duration) error {
	if w.retried.Swap(false) {
		w.receivers.forgetFailures()
	}
	began := time.Now()
	names, err := w.newlyDue(ctx, began.Sub(w.lookedAt)+overlap)
	if err != nil {
		return err
	}
	w.lookedAt = began
	for _, name := range names {
		w.receivers.noteBacklog(name)
	}
	return nil
}

// dispatch starts a batch of calls. It wakes the worker again if more can start at once.
func (w *worker) dispatch(ctx, delivering context.Context) error {
	if !w.hasWork() {
		return nil
	}
	due, emptied, err := w.readBatch(ctx)
	if err == nil && len(due) > 0 {
		due, err = w.claim(ctx, due)
	}
	if err != nil {
		return err
	}
	for _, m := range due {
		w.receivers.noteCall(m.Receiver)
		go func() { w.finished <- result{m.Receiver, w.attempt(delivering, m)} }()
	}
	for _, name := range emptied {
		w.receivers.noteEmptied(name)
	}
	if w.hasWork() {
		w.Wake()
	}
	return nil
}

func (w *worker) hasWork() bool {
	return len(w.receivers.ready) > 0 && w.receivers.calls+batch+perReceiver <= inAll
}

// readBatch reads as many messages of the ready receivers as each has room for.
// It also names those that have no more.
func (w *worker) readBatch(ctx context.Context) (due []*Message, emptied []string, err error) {
	for name, r := range w.receivers.ready {
		order := oldestFirst
		if r.isDown() {
			order = newestFirst // so that old messages which always fail do not hide that it works
		}
		messages, err := w.due(ctx, name, order, r.room())
		if err != nil {
			return nil, nil, err
		}
		if len(messages) < r.room() {
			emptied = append(emptied, name)
		}
		due = append(due, messages...)
		if len(due) >= batch {
			break
		}
	}
	return due, emptied, nil
}

// collect notes the end of one call, and of any others that have ended.
func (w *worker) collect(first result) {
	now := time.Now()
	w.receivers.noteResult(first, now)
	for len(w.finished) > 0 {
		w.receivers.noteResult(<-w.finished, now)
	}
}

// awaitCalls gives the running calls stopGrace to end.
func (w *worker) awaitCalls() {
	grace := time.After(stopGrace)
	for w.receivers.calls > 0 {
		select {
		case first := <-w.finished:
			w.collect(first)
		case <-grace:
			return
		}
	}
}

// attempt delivers a message while renewing its lease, and returns the delivery's
// error. If the result cannot be stored, the lease lapses and the message is sent again.
func (b *Box) attempt(ctx context.Context, m *Message) error {
	delivered := make(chan error, 1)
	go func() {
		delivered <- recovery.Call(func() error { return b.channels[m.Channel].Deliver(ctx, m) })
	}()
	for renewal := time.Tick(lease / 3); ; {
		select {
		case <-renewal:
			_ = b.renew(ctx, m)
		case failure := <-delivered:
			if failure != nil {
				slog.WarnContext(ctx, "not delivered", "message", m.ID, "channel", m.Channel, "receiver", m.Receiver, "attempt", m.attempts, "error", failure)
			}
			_ = b.finish(ctx, m, failure)
			return failure
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
