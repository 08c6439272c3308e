package ledger

import "sync"

// turns lets one call at a time work on a session in this process. The database
// keeps concurrent calls correct; this keeps a double click from reserving a
// budget twice and being refused for it.
type turns struct {
	mu     sync.Mutex
	queues map[string]*queue
}

type queue struct {
	sync.Mutex
	length int
}

// take waits for the session's turn, and returns the function that ends it.
func (t *turns) take(session string) (end func()) {
	t.mu.Lock()
	q := t.queues[session]
	if q == nil {
		q = &queue{}
		t.queues[session] = q
	}
	q.length++
	t.mu.Unlock()

	q.Lock()
	return func() {
		q.Unlock()
		t.mu.Lock()
		defer t.mu.Unlock()
		if q.length--; q.length == 0 {
			delete(t.queues, session)
		}
	}
}
