package gateway

import (
	"net/http"
	"slices"
	"strings"

	"github.com/intenthub/intenthub/gateway/api"
	"github.com/intenthub/intenthub/gateway/mcp"
	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/web/site"
	"github.com/intenthub/intenthub/internal/platform/apierror"
)

// meter makes every request but a static file's spend from a budget. Pages, documents, feeds and
// unknown paths pay `requests` up front. The rest pay it if their handler answers without charging them.
// next routes by mux.
func meter(stack *middleware.Stack, pages *site.Site, mux *http.ServeMux, next http.Handler) http.Handler {
	routes := api.Routes()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if isForStaticFile(r) {
			next.ServeHTTP(w, r)
			return
		}
		identified := r.WithContext(stack.Identify(r))
		ctx := identified.Context()
		refuse := func(w http.ResponseWriter, refused *apierror.Error) {
			w.Header().Set("Cache-Control", "no-store")
			if strings.TrimSuffix(r.URL.Path, "/") == "/mcp" {
				mcp.WriteLimited(ctx, w, nil, refused)
				return
			}
			pages.Fail(w, identified, refused)
		}
		if _, isRoute := routes[r.URL.Path]; isRoute || chargesItself(r.URL.Path) || isSelfMetered(mux, r) {
			next.ServeHTTP(stack.EnsureCharged(ctx, w, middleware.Fallback{Refuse: refuse}), identified)
			return
		}
		if err := stack.Meter(ctx); err != nil {
			refuse(w, apierror.From(err))
			return
		}
		next.ServeHTTP(w, r)
	})
}

func isForStaticFile(r *http.Request) bool {
	isRead := r.Method == http.MethodGet || r.Method == http.MethodHead
	return isRead && strings.HasPrefix(r.URL.Path, "/static/") && isClean(r.URL.Path)
}

// chargesItself holds for the paths, other than the API's routes, whose handlers choose the budget.
func chargesItself(path string) bool {
	if token, isPrivatePage := strings.CutPrefix(path, "/b/"); isPrivatePage {
		return token != "" && !strings.Contains(token, "/")
	}
	return slices.Contains([]string{"/mcp", "/mcp/", "/a2a", "/status.json", "/api/company.json"}, path)
}

func isSelfMetered(mux *http.ServeMux, r *http.Request) bool {
	handler, _ := mux.Handler(r)
	_, is := handler.(middleware.SelfMetered)
	return is
}
