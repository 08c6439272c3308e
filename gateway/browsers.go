package gateway

import (
	"net/http"
	"net/url"
	"path"

	"github.com/intenthub/intenthub/gateway/web/site"
	"github.com/intenthub/intenthub/internal/platform/apierror"
)

// guideBrowsers answers a browser with a page or a redirect where a program gets a JSON error. next routes by mux.
func guideBrowsers(pages *site.Site, mux *http.ServeMux, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !site.WantsPage(r) {
			next.ServeHTTP(w, r)
			return
		}
		cleaned := path.Clean("/" + r.URL.Path)
		switch {
		case r.Method == http.MethodGet && (cleaned == "/mcp" || cleaned == "/a2a"):
			pages.ExplainEndpoint(w, r, path.Base(cleaned))
		case isClean(r.URL.Path) && isRouted(mux, r, r.URL.Path):
			next.ServeHTTP(w, r)
		default:
			redirectOrFail(w, r, pages, nearestPage(mux, r, cleaned))
		}
	})
}

// isRouted reports whether a request would find a handler of its own at a path.
func isRouted(mux *http.ServeMux, r *http.Request, urlPath string) bool {
	_, pattern := mux.Handler(&http.Request{Method: r.Method, Host: r.Host, URL: &url.URL{Path: urlPath}})
	return pattern != "/" && pattern != ""
}

// nearestPage is the page that was probably meant by a path, given without its stray slashes. It is empty if there is none.
func nearestPage(mux *http.ServeMux, r *http.Request, cleaned string) string {
	switch {
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		return ""
	case isRouted(mux, r, cleaned):
		return cleaned
	case cleaned == "/firma":
		return "/miasta"
	case cleaned == "/b" || cleaned == "/w":
		return "/moje"
	case cleaned == "/notes":
		return "/"
	case cleaned == "/api":
		return "/developers/"
	}
	return ""
}

func redirectOrFail(w http.ResponseWriter, r *http.Request, pages *site.Site, target string) {
	if target == "" {
		pages.Fail(w, r, apierror.NotFound)
		return
	}
	w.Header().Set("Cache-Control", "no-store") // a program gets another answer, and the path may hold a token
	address := url.URL{Path: target, RawQuery: r.URL.RawQuery}
	http.Redirect(w, r, address.String(), http.StatusFound)
}
