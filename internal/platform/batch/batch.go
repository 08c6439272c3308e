// Package batch lets concurrent calls share one trip to a store.
package batch

import (
	"context"
	"sync"

	"github.com/intenthub/intenthub/internal/platform/recovery"
)

// Batcher runs one flush at a time. Whatever arrives meanwhile goes into the next,
// so batches grow with the load, and a lone call never waits for company.
type Batcher[T any] struct {
	// Flush handles the items. It belongs to no caller, so it must bound its own time.
	// If it panics, the calls of that flush fail, and later ones go on.
	Flush func(items []T) error

	mu       sync.Mutex
	next     *group[T]
	flushing bool
}

type group[T any] struct {
	items []T
	err   error
	done  chan struct{}
}

// Do returns the error of a flush that began after the call, and had the item.
// If ctx ends first, that flush still runs.
func (b *Batcher[T]) Do(ctx context.Context, item T) error {
	b.mu.Lock()
	if b.next == nil {
		b.next = &group[T]{done: make(chan struct{})}
	}
	g := b.next
	g.items = append(g.items, item)
	if !b.flushing {
		b.flushing = true
		go b.drain()
	}
	b.mu.Unlock()
	select {
	case <-g.done:
		return g.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (b *Batcher[T]) drain() {
	for {
		b.mu.Lock()
		g := b.next
		b.next, b.flushing = nil, g != nil
		b.mu.Unlock()
		if g == nil {
			return
		}
		g.err = recovery.Call(func() error { return b.Flush(g.items) })
		close(g.done)
	}
}
