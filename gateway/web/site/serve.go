package site

import (
	"net/http"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
)

const (
	cacheLong  = "public, max-age=300"
	cacheCheck = "no-cache"
	// cacheOwn keeps one client's RateLimit headers out of shared caches.
	cacheOwn = "private, max-age=300"

	allowedMethods = "GET, HEAD, OPTIONS"
)

// public lets any origin read a path, and nobody write to it.
func (s *Site) public(serve http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Access-Control-Allow-Origin", "*")
		header.Set("Access-Control-Expose-Headers", "*")
		switch r.Method {
		case http.MethodGet, http.MethodHead:
			serve(w, r)
		case http.MethodOptions:
			header.Set("Allow", allowedMethods)
			header.Set("Access-Control-Allow-Methods", allowedMethods)
			header.Set("Access-Control-Allow-Headers", "*")
			w.WriteHeader(http.StatusNoContent)
		default:
			header.Set("Allow", allowedMethods)
			s.config.Middleware.Refuse(w, r, middleware.ProblemJSON, apierror.MethodNotAllowed)
		}
	}
}

// metered spends from the hourly quota. Without the limiter the answer goes
// out unmetered, because that is when the status is wanted most.
func (s *Site) metered(serve http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx, leave := s.config.Middleware.Enter(r)
		defer leave()
		r = r.WithContext(ctx)
		if err := s.config.Middleware.Spend(ctx, budget.Hourly); err != nil {
			s.config.Middleware.Refuse(w, r, middleware.ProblemJSON, apierror.From(err))
			return
		}
		middleware.SetRateLimit(ctx, w.Header())
		serve(w, r)
	}
}

func (s *Site) serveCompany(w http.ResponseWriter, r *http.Request) { s.company.Serve(w, r, cacheOwn) }

func (s *Site) serveStatus(w http.ResponseWriter, r *http.Request) {
	s.monitor.latest(r.Context()).document.Serve(w, r, cacheCheck)
}

// finder comes up with the page that a request names, or a refusal.
type finder func(*http.Request) (*article, error)

func (s *Site) servePage(find finder) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Vary", "Accept, Accept-Language")
		found, err := find(r)
		if err != nil {
			s.Fail(w, r, apierror.Settle(r.Context(), r.Pattern, err))
			return
		}
		document := found.html
		if wantsMarkdown(r) {
			document = found.markdown
		}
		if found.hasBadQuery {
			document.Send(w, http.StatusBadRequest)
			return
		}
		document.Serve(w, r, cacheCheck)
	}
}

// Fail answers a browser with a page, and anything else with a problem.
func (s *Site) Fail(w http.ResponseWriter, r *http.Request, refused *apierror.Error) {
	if WantsPage(r) {
		middleware.SetRateLimit(r.Context(), w.Header())
		middleware.SetRetryAfter(w.Header(), refused)
		s.shell.Fail(w, r, refused.Status)
	} else {
		s.config.Middleware.Refuse(w, r, middleware.ProblemJSON, refused)
	}
}

// WantsPage holds for a browser's request. An MCP client names event streams, whatever else it accepts.
func WantsPage(r *http.Request) bool {
	return page.Weight(r, "Accept", "text/html") > 0 && page.Weight(r, "Accept", "text/event-stream") == 0 && !wantsMarkdown(r)
}

// wantsMarkdown holds if a request names Markdown and likes HTML no better.
func wantsMarkdown(r *http.Request) bool {
	weight := page.Weight(r, "Accept", "text/markdown")
	return r.URL.Query().Get("format") == "md" || weight > 0 && weight >= page.Weight(r, "Accept", "text/html")
}
