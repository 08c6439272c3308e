package ledger

import (
	"context"
	"sync"
)

// turns lets one call at a time work on a key in this process.
type turns struct {
	mu     sync.Mutex
	active map[string]chan struct{} // closed when the key's turn ends
}

func newTurns() *turns { return &turns{active: map[string]chan struct{}{}} }

// take waits for the key's turn, and returns the function that ends it.
func (t *turns) take(ctx context.Context, key string) (end func(), err error) {
	mine := make(chan struct{})
	for {
		t.mu.Lock()
		other, taken := t.active[key]
		if !taken {
			t.active[key] = mine
		}
		t.mu.Unlock()
		if !taken {
			break
		}
		select {
		case <-other:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.active, key)
		close(mine)
	}, nil
}
