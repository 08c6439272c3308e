package middleware

import (
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/intenthub/intenthub/internal/platform/apierror"
)

// AllowCrossOrigin wraps a handler that uses no cookies, so that pages of other sites may call
// it too. It keeps such pages away from a hub on somebody's own machine: see admits.
// refuse answers a request that is turned away; nil sends the usual problem.
func (s *Stack) AllowCrossOrigin(next http.Handler, refuse func(http.ResponseWriter, *apierror.Error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		origin, header := r.Header.Get("Origin"), w.Header()
		switch admitted := s.admits(r, origin); {
		case !admitted && refuse != nil:
			refuse(w, apierror.ForeignOrigin)
			return
		case !admitted:
			s.Refuse(w, r, ProblemJSON, apierror.ForeignOrigin)
			return
		case origin != "":
			header.Set("Access-Control-Allow-Origin", "*")
			header.Set("Access-Control-Expose-Headers", "*")
		}
		if r.Method != http.MethodOptions || origin == "" {
			next.ServeHTTP(w, r)
			return
		}
		header.Set("Access-Control-Allow-Methods", "POST, GET")
		header["Access-Control-Allow-Headers"] = r.Header.Values("Access-Control-Request-Headers")
		header.Set("Access-Control-Max-Age", "7200")
		w.WriteHeader(http.StatusNoContent)
	})
}

// admits accepts loopback names, and with a public origin also its host and any
// https page. A foreign Host that arrives on loopback is DNS rebinding; on
// another interface it is only another of the hub's names.
func (s *Stack) admits(r *http.Request, origin string) bool {
	_, public, _ := strings.Cut(s.Origin, "://")
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	host := hostOf(r.Host)
	if local != nil && local.IP.IsLoopback() && !isLoopback(host) && host != hostOf(public) {
		return false
	}
	scheme, page, _ := strings.Cut(origin, "://")
	return origin == "" || origin == s.Origin || s.Origin != "" && scheme == "https" || isLoopback(hostOf(page)) ||
		page == r.Host && net.ParseIP(host) != nil // the hub's own page, opened by its address
}

func hostOf(hostPort string) string { return strings.ToLower((&url.URL{Host: hostPort}).Hostname()) }

func isLoopback(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }
