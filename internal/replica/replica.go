// Package replica keeps a copy of the directory in memory, as a [market.Market].
package replica

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/batch"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const (
	retryPause   = 500 * time.Millisecond
	refreshLimit = 10 * time.Second
	// waitLimit outlasts the 20 seconds for which the directory holds a call.
	waitLimit = 30 * time.Second
)

// Replica keeps a [market.Market] up to date with the directory. While the directory
// is away, it goes on serving the last market that it saw.
type Replica struct {
	directory directoryv1.DirectoryServiceClient
	current   atomic.Pointer[snapshot]
	applying  sync.Mutex
	loaded    chan struct{}
	refreshes batch.Batcher[struct{}]
}

type snapshot struct {
	market   *market.Market
	revision int64
	loaded   bool
}

// New returns a replica that is empty until its first refresh.
func New(directory directoryv1.DirectoryServiceClient) *Replica {
	r := &Replica{directory: directory, loaded: make(chan struct{})}
	r.current.Store(&snapshot{market: market.New()})
	r.refreshes.Flush = func([]struct{}) error {
		ctx, cancel := context.WithTimeout(context.Background(), refreshLimit)
		defer cancel()
		return r.pull(ctx, false)
	}
	return r
}

// Fixed returns a replica of a market that has no directory behind it, and so
// can only be read.
func Fixed(fixed *market.Market) *Replica {
	r := New(nil)
	r.current.Store(&snapshot{market: fixed, loaded: true})
	close(r.loaded)
	return r
}

// Current is the latest market that the replica has seen.
func (r *Replica) Current() *market.Market { return r.current.Load().market }

// Loaded is closed once the replica has read the directory.
func (r *Replica) Loaded() <-chan struct{} { return r.loaded }

// Refresh returns once Current shows every change made before the call. Concurrent calls share one.
func (r *Replica) Refresh(ctx context.Context) error { return r.refreshes.Do(ctx, struct{}{}) }

// Run follows the directory until ctx ends.
func (r *Replica) Run(ctx context.Context) error {
	for failing := false; ctx.Err() == nil; {
		call, cancel := context.WithTimeout(ctx, waitLimit)
		err := r.pull(call, r.current.Load().loaded)
		cancel()
		if err != nil && !failing && ctx.Err() == nil {
			slog.WarnContext(ctx, "cannot follow the directory; retrying", "error", err)
		}
		if failing = err != nil; failing {
			select {
			case <-time.After(retryPause):
			case <-ctx.Done():
			}
		}
	}
	return nil
}

// pull reads every page of changes, so that an import shows whole or not at all.
func (r *Replica) pull(ctx context.Context, wait bool) error {
	revision := r.current.Load().revision
	var changed []*market.Business
	for more := true; more; wait = false {
		page, err := r.directory.ListChanges(ctx, &directoryv1.ListChangesRequest{After: revision, Wait: wait})
		if err != nil {
			return err
		}
		for _, entry := range page.GetBusinesses() {
			business, err := NewBusiness(entry)
			if err != nil {
				return fmt.Errorf("reading the business %q: %w", entry.GetId(), err)
			}
			changed = append(changed, business)
		}
		revision, more = page.GetRevision(), page.GetMore()
	}
	r.apply(changed, revision)
	return nil
}

// apply ignores changes that a concurrent pull has overtaken.
func (r *Replica) apply(changed []*market.Business, revision int64) {
	r.applying.Lock()
	defer r.applying.Unlock()
	current := r.current.Load()
	if revision > current.revision || !current.loaded {
		r.current.Store(&snapshot{market: current.market.With(changed), revision: revision, loaded: true})
	}
	if !current.loaded {
		close(r.loaded)
	}
}
