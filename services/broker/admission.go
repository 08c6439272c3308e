package broker

import (
	"context"
	"sync"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
)

const (
	// maxWorking bounds the businesses whose answers are being worked out at once.
	// More would only take memory, and the CPU from holds and confirms.
	maxWorking = 20_000
	// longestWait leaves a round that has waited its turn the whole of its agents' time.
	longestWait = 400 * time.Millisecond
	// jammedWait takes its place for a second after a round has waited in vain, so that refusals come quickly.
	jammedWait = 25 * time.Millisecond
)

var errBusy = apierror.Unavailable.Withf("Too many rounds are running. Try again shortly.")

// admit waits until a round over so many businesses fits. done may be called more than once.
func (s *Server) admit(ctx context.Context, businesses int) (done func(), err error) {
	weight := int64(min(businesses, maxWorking))
	if !s.working.TryAcquire(weight) {
		wait := longestWait
		if time.Since(time.Unix(0, s.jammedAt.Load())) < time.Second {
			wait = jammedWait
		}
		ctx, cancel := context.WithTimeout(ctx, wait)
		defer cancel()
		if s.working.Acquire(ctx, weight) != nil {
			s.jammedAt.Store(time.Now().UnixNano())
			return nil, errBusy
		}
	}
	return sync.OnceFunc(func() { s.working.Release(weight) }), nil
}
