package directory

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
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
	page, err := s.store.changedAfter(ctx, req.GetAfter())
	if err == nil && len(page.businesses) == 0 && req.GetWait() {
		page, err = s.awaitChanges(ctx, req.GetAfter(), news)
	}
	if err != nil {
		return nil, err
	}
	s.resolve(page.businesses)
	return &directoryv1.ListChangesResponse{Businesses: page.businesses, Revision: max(page.revision, req.GetAfter()), More: page.more}, nil
}

func (s *Server) awaitChanges(ctx context.Context, after int64, news <-chan struct{}) (page, error) {
	select {
	case <-s.stopped: // an empty page would bring the caller straight back
		return page{}, apierror.Unavailable
	default:
	}
	for limit := time.After(longestWait); ; {
		select {
		case <-news:
		case <-limit:
			return page{}, nil
		case <-s.stopped:
			return page{}, nil
		case <-ctx.Done():
			return page{}, ctx.Err()
		}
		news = s.news.next()
		if found, err := s.store.changedAfter(ctx, after); err != nil || len(found.businesses) > 0 {
			return found, err
		}
	}
}

// resolve gives businesses their official towns, and services their jobs. That
// happens on the way out, so that an export keeps what was written and a
// better lexicon reaches what is already stored.
func (s *Server) resolve(businesses []*directoryv1.Business) {
	jobs := map[[2]string]string{} // price lists repeat one another
	for _, business := range businesses {
		business.Town = s.lex.Town(business.GetTown())
		for _, service := range business.GetServices() {
			if service.GetJob() != "" {
				continue
			}
			key := [2]string{service.GetTrade(), service.GetName()}
			if _, known := jobs[key]; !known {
				jobs[key] = s.lex.Classify(service.GetTrade(), service.GetName())
			}
			service.Job = jobs[key]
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

// Run wakes waiting calls when another replica writes. When ctx ends, it sends
// them all away. It may be called only once.
func (s *Server) Run(ctx context.Context) error {
	defer close(s.stopped)
	var seen int64
	for tick := time.Tick(pollEvery); ; {
		select {
		case <-tick:
		case <-ctx.Done():
			return nil
		}
		// A database that is away is reported by the calls that need it.
		if latest, err := latestRevision(ctx, s.store.db); err == nil && latest != seen {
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
