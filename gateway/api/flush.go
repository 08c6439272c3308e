package api

import (
	"net/http"
	"sync"
	"time"
)

// flushDelay is how long a stream's line may wait for the next ones to share its packet.
const flushDelay = 500 * time.Microsecond

// burstWriter sends a stream's lines in bursts. A packet for each would cost a
// large round several times its own work.
type burstWriter struct {
	http.ResponseWriter

	mu      sync.Mutex
	waiting *time.Timer // nil while no flush is due
}

func (w *burstWriter) Write(line []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.ResponseWriter.Write(line)
}

// Flush sends what has been written, within flushDelay.
func (w *burstWriter) Flush() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.waiting == nil {
		w.waiting = time.AfterFunc(flushDelay, w.send)
	}
}

func (w *burstWriter) send() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.waiting != nil {
		w.waiting = nil
		_ = http.NewResponseController(w.ResponseWriter).Flush() // if the client has left, the next write says so
	}
}

// end must be called before the handler returns, which sends the rest.
func (w *burstWriter) end() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.waiting = nil
}
