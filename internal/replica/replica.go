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
	retryPause = 500 * time.Millisecond
	pageLimit  = 10 * time.Second
	// waitLimit outlasts the 20 seconds for which the directory holds a call.
	waitLimit = 30 * time.Second
)

// Replica keeps a [market.Market] up to date with the directory. While the directory
// is away, it goes on serving the last market that it saw.
type Replica struct {
	directory directoryv1.DirectoryServiceClient
	withheld  []directoryv1.Secret
	current   atomic.Pointer[snapshot]
	applying  sync.Mutex
	packer    *packer // packs only under applying
	loaded    chan struct{}
	refreshes batch.Batcher[struct{}]
}

type snapshot struct {
	position
	market *market.Market
	loaded bool
}

// position is how far the directory's changes have been read.
type position struct {
	generation string
	revision   int64
}

// New returns a replica that is empty until its first refresh. It never holds the withheld secrets.
func New(directory directoryv1.DirectoryServiceClient, withheld ...directoryv1.Secret) *Replica {
	r := &Replica{directory: directory, withheld: withheld, packer: newPacker(), loaded: make(chan struct{})}
	r.current.Store(&snapshot{market: market.New()})
	r.refreshes.Flush = func([]struct{}) error { return r.pull(context.Background(), false) }
	return r
}

// Fixed returns a replica of a market that has no directory behind it, and so
// can only be read.
func Fixed(fixed *market.Market) *Replica {
	r := New(nil)
	r.refreshes.Flush = func([]struct{}) error { return nil }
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
		err := r.pull(ctx, r.current.Load().loaded)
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

// pull catches up with the directory. Only one pull at a time goes beyond its first page.
func (r *Replica) pull(ctx context.Context, wait bool) error {
	from := r.current.Load()
	page, err := r.list(ctx, from.position, wait)
	if err != nil {
		return err
	}
	if from.loaded && !page.GetStartAfresh() && page.GetRevision() <= from.revision {
		return nil
	}
	r.applying.Lock()
	defer r.applying.Unlock()
	if current := r.current.Load(); current != from { // another pull has overtaken this one
		from = current
		page, err = r.list(ctx, from.position, false)
		if err != nil {
			return err
		}
	}
	next, err := r.readChanges(ctx, from.market, page)
	if err != nil {
		return err
	}
	r.current.Store(next)
	if !from.loaded {
		close(r.loaded)
	}
	return nil
}

// readChanges applies a page and all that follow it, so that an import shows whole or not at all.
func (r *Replica) readChanges(ctx context.Context, base *market.Market, page *directoryv1.ListChangesResponse) (*snapshot, error) {
	var changed []*market.Entry
	for {
		reached := position{page.GetGeneration(), page.GetRevision()}
		if page.GetStartAfresh() {
			slog.InfoContext(ctx, "the database may have gone back in time; reading the directory again")
			base, changed, reached = market.New(), nil, position{}
		}
		for _, listed := range page.GetBusinesses() {
			entry, err := r.packer.pack(listed, statusOf(listed.GetId(), page))
			if err != nil {
				return nil, fmt.Errorf("reading the business %q: %w", listed.GetId(), err)
			}
			changed = append(changed, entry)
		}
		if !page.GetMore() && !page.GetStartAfresh() {
			return &snapshot{market: base.With(changed), position: reached, loaded: true}, nil
		}
		var err error
		page, err = r.list(ctx, reached, false)
		if err != nil {
			return nil, err
		}
	}
}

func (r *Replica) list(ctx context.Context, after position, wait bool) (*directoryv1.ListChangesResponse, error) {
	limit := pageLimit
	if wait {
		limit = waitLimit
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	page, err := r.directory.ListChanges(ctx, &directoryv1.ListChangesRequest{After: after.revision, Generation: &after.generation, Wait: wait, Withhold: r.withheld})
	if err != nil {
		return nil, err
	}
	Withhold(page.GetBusinesses(), r.withheld) // an older directory sends everything
	return page, nil
}
