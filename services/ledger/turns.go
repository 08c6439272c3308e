package ledger

import (
	"context"
	"sync"
)

// turns lets one call at a time work on a session in this process. The database
// keeps concurrent calls correct; this keeps a double click from reserving a
// budget twice, and an agent from hearing of one hold twice at once.
type turns struct {
	mu     sync.Mutex
	active map[string]chan struct{} // closed when the session's turn ends
}

// take waits for the session's turn, and returns the function that ends it.
func (t *turns) take(ctx context.Context, session string) (end func(), err error) {
	mine := make(chan struct{})
	for {
		t.mu.Lock()
		other, taken := t.active[session]
		if !taken {
			t.active[session] = mine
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
		delete(t.active, session)
		close(mine)
	}, nil
}
