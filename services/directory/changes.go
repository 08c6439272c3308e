package directory

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/replica"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const (
	// longestWait is how long ListChanges holds a call that asks to wait.
	longestWait = 20 * time.Second
	// pollEvery is how late a waiting call hears of another replica's write.
	pollEvery = 250 * time.Millisecond
)

// ListChanges answers the businesses that changed after a revision. When
// nothing has, that costs one probe of an index.
func (s *Server) ListChanges(ctx context.Context, req *directoryv1.ListChangesRequest) (*directoryv1.ListChangesResponse, error) {
	news := s.news.next() // before the query, so that no change falls between the two
	found, err := s.findChanges(ctx, req)
	if err != nil || hasNews(found) || !req.GetWait() {
		return found, err
	}
	return s.awaitChanges(ctx, req, news)
}

func hasNews(found *directoryv1.ListChangesResponse) bool {
	return len(found.GetBusinesses()) > 0 || found.GetStartAfresh()
}

// findChanges reads the generation before the page. If a restore falls between the two, the next call finds it out.
func (s *Server) findChanges(ctx context.Context, req *directoryv1.ListChangesRequest) (*directoryv1.ListChangesResponse, error) {
	latest, err := s.store.latest(ctx)
	if err != nil {
		return nil, err
	}
	found := &directoryv1.ListChangesResponse{Revision: req.GetAfter(), Generation: latest.generation}
	if req.Generation != nil && req.GetAfter() > 0 {
		found.StartAfresh = req.GetGeneration() != latest.generation || req.GetAfter() > latest.revision
	}
	if found.GetStartAfresh() || latest.revision <= req.GetAfter() {
		return found, nil
	}
	page, err := s.store.changedAfter(ctx, req.GetAfter())
	if err != nil {
		return nil, err
	}
	found.Suspended, found.Ratings = page.suspended, page.ratings
	s.resolver.resolve(page.businesses)
	replica.Withhold(page.businesses, req.GetWithhold())
	found.Businesses, found.Revision, found.More = page.businesses, max(page.revision, req.GetAfter()), page.more
	return found, nil
}

func (s *Server) awaitChanges(ctx context.Context, req *directoryv1.ListChangesRequest, news <-chan struct{}) (*directoryv1.ListChangesResponse, error) {
	select {
	case <-s.stopped: // an empty page would bring the caller straight back
		return nil, apierror.Unavailable
	default:
	}
	unchanged := &directoryv1.ListChangesResponse{Revision: req.GetAfter(), Generation: req.GetGeneration()}
	for limit := time.After(longestWait); ; {
		select {
		case <-news:
		case <-limit:
			return unchanged, nil
		case <-s.stopped:
			return unchanged, nil
		case <-ctx.Done():
			return nil, ctx.Err()
		}
		news = s.news.next()
		if found, err := s.findChanges(ctx, req); err != nil || hasNews(found) {
			return found, err
		}
	}
}

// announce tells of a change that is already committed, and so cannot fail.
func (s *Server) announce(ctx context.Context) {
	if err := s.changed(ctx); err != nil {
		slog.WarnContext(ctx, "a change to the directory is stored, but not yet in use", "error", err)
	}
	s.news.raise()
}

// Run wakes waiting calls when another replica writes, or the database is restored.
// When ctx ends, it sends them all away. It may be called only once.
func (s *Server) Run(ctx context.Context) error {
	defer close(s.stopped)
	var seen position
	for tick := time.Tick(pollEvery); ; {
		select {
		case <-tick:
		case <-ctx.Done():
			return nil
		}
		// A database that is away is reported by the calls that need it.
		if latest, err := s.store.latest(ctx); err == nil && latest != seen {
			seen = latest
			s.news.raise()
		}
	}
}

// signal wakes any number of waiters, any number of times.
type signal struct {
	pending atomic.Value // chan struct{}
}

func newSignal() *signal {
	s := new(signal)
	s.pending.Store(make(chan struct{}))
	return s
}

// next is closed by the next raise.
func (s *signal) next() <-chan struct{} { return s.pending.Load().(chan struct{}) }

func (s *signal) raise() { close(s.pending.Swap(make(chan struct{})).(chan struct{})) }
