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
	tidyEvery = 10 * time.Minute
	// stopGrace lets deliveries finish at shutdown, so that few are sent twice.
	stopGrace = 3 * time.Second

	perReceiver = 4
	inAll       = 1024
)

// worker belongs to the goroutine of Run.
type worker struct {
	*Box
	running  int
	calls    map[string]int // running, by receiver
	finished chan *Message
}

// Run delivers messages until ctx ends. Any number of processes may run it on one table.
func (b *Box) Run(ctx context.Context) error {
	w := &worker{Box: b, calls: map[string]int{}, finished: make(chan *Message, inAll)}
	delivering, cutOff := context.WithCancel(context.WithoutCancel(ctx))
	defer cutOff()
	defer b.watch()()
	poll, tidy := time.Tick(pollEvery), time.After(0)
	for failing := false; ctx.Err() == nil; {
		err := w.dispatch(ctx, delivering)
		select {
		case m := <-w.finished:
			for w.release(m); len(w.finished) > 0; {
				w.release(<-w.finished)
			}
		case <-tidy:
			err, tidy = b.tidy(ctx), time.After(tidyEvery)
		case <-b.woken:
		case <-poll:
		case <-ctx.Done():
			err = nil
		}
		if err != nil && !failing {
			slog.WarnContext(ctx, "cannot read the outbox; retrying", "error", err)
		}
		failing = err != nil
	}
	for grace := time.After(stopGrace); w.running > 0; {
		select {
		case m := <-w.finished:
			w.release(m)
		case <-grace:
			return nil
		}
	}
	return nil
}

// dispatch starts every message that is due and has room.
func (w *worker) dispatch(ctx, delivering context.Context) error {
	for more := true; more && w.running+batch <= inAll; {
		busy := []string{}
		for receiver, calls := range w.calls {
			if calls >= perReceiver {
				busy = append(busy, receiver)
			}
		}
		due, err := w.due(ctx, busy)
		if err != nil || len(due) == 0 {
			return err
		}
		more = len(due) == batch
		claimed, err := w.claim(ctx, w.withRoom(due))
		if err != nil {
			return err
		}
		for _, m := range claimed {
			w.running++
			w.calls[m.Receiver]++
			go func() {
				w.attempt(delivering, m)
				w.finished <- m
			}()
		}
	}
	return nil
}

func (w *worker) withRoom(due []*Message) (fitting []*Message) {
	added := map[string]int{}
	for _, m := range due {
		added[m.Receiver]++
		if w.calls[m.Receiver]+added[m.Receiver] <= perReceiver {
			fitting = append(fitting, m)
		}
	}
	return fitting
}

func (w *worker) release(m *Message) {
	w.running--
	w.calls[m.Receiver]--
	if w.calls[m.Receiver] == 0 {
		delete(w.calls, m.Receiver)
	}
}

// attempt delivers a message while renewing its lease. If the result cannot be
// stored, the lease lapses and the message is sent again.
func (b *Box) attempt(ctx context.Context, m *Message) {
	result := make(chan error, 1)
	go func() {
		result <- recovery.Call(func() error { return b.channels[m.Channel].Deliver(ctx, m) })
	}()
	for renewal := time.Tick(lease / 3); ; {
		select {
		case <-renewal:
			_ = b.renew(ctx, m)
		case failure := <-result:
			if failure != nil {
				slog.WarnContext(ctx, "not delivered", "message", m.ID, "channel", m.Channel, "receiver", m.Receiver, "attempt", m.attempts, "error", failure)
			}
			_ = b.finish(ctx, m, failure)
			return
		case <-ctx.Done():
			return
		}
	}
}
