package middleware

import (
	"net/http"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"
)

// WorthCompressing is the size from which gzip saves a packet.
const WorthCompressing = 1400

// Compress wraps a handler so that its answers are gzipped for clients that ask.
// An answer that is already encoded passes as it is.
func Compress(next http.Handler) (http.Handler, error) {
	wrap, err := gzhttp.NewWrapper(gzhttp.CompressionLevel(gzip.BestSpeed), gzhttp.MinSize(WorthCompressing), gzhttp.EnableZstd(false))
	if err != nil {
		return nil, err
	}
	compressing := wrap(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if mayBeForged(r) {
			w.Header().Add("Vary", "Accept-Encoding")
			next.ServeHTTP(w, r)
			return
		}
		compressing.ServeHTTP(w, r)
	}), nil
}

// mayBeForged reports whether another site may have made a browser send this request
// with its cookies. That site could put guesses in the address, and learn a secret
// on the page from the lengths of the compressed answers (the BREACH attack).
func mayBeForged(r *http.Request) bool {
	site := r.Header.Get("Sec-Fetch-Site")
	return r.Header.Get("Cookie") != "" && site != "same-origin" && site != "none"
}
