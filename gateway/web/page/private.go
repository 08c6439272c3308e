package page

import "net/http"

// Private keeps a handler's answers, whose address is a credential, out of caches, referrers and search engines.
func Private(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { next.ServeHTTP(privateWriter{w}, r) })
}

// privateWriter sets its headers last, over those that every page has.
type privateWriter struct{ http.ResponseWriter }

func (w privateWriter) WriteHeader(status int) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Referrer-Policy", "no-referrer")
	w.Header().Set("X-Robots-Tag", "noindex")
	w.ResponseWriter.WriteHeader(status)
}
