package page

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/intenthub/intenthub/gateway/middleware"
)

// The media types of pages.
const (
	HTML     = "text/html; charset=utf-8"
	Markdown = "text/markdown; charset=utf-8"
)

// Document is a finished body that any number of requests can share. It is
// compressed once, when a client first accepts that.
type Document struct {
	mediaType, hash string
	body            []byte
	gzipped         func() []byte
}

// NewDocument takes over body.
func NewDocument(mediaType string, body []byte) *Document {
	sum := sha256.Sum256(body)
	return &Document{mediaType, hex.EncodeToString(sum[:8]), body, sync.OnceValue(func() []byte { return compress(body) })}
}

// String is the body.
func (d *Document) String() string { return string(d.body) }

// Serve answers a GET or HEAD, with 304 if the client has this body already.
func (d *Document) Serve(w http.ResponseWriter, r *http.Request, cacheControl string) {
	header, body := w.Header(), d.body
	if d.mediaType == HTML {
		Secure(header)
	}
	header.Set("Cache-Control", cacheControl)
	header.Set("ETag", `W/"`+d.hash+`"`) // weak, since both encodings share it
	if !slices.Contains(header.Values("Vary"), "Accept-Encoding") {
		header.Add("Vary", "Accept-Encoding")
	}
	if held := strings.Join(r.Header.Values("If-None-Match"), ","); held == "*" || strings.Contains(held, `"`+d.hash+`"`) {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	if len(body) >= middleware.WorthCompressing && Weight(r, "Accept-Encoding", "gzip", "*") > 0 {
		header.Set("Content-Encoding", "gzip")
		body = d.gzipped()
	}
	header.Set("Content-Type", d.mediaType)
	header.Set("Content-Length", strconv.Itoa(len(body)))
	if r.Method != http.MethodHead {
		_, _ = w.Write(body) // fails only if the client has left
	}
}

// Send answers with any status, and lets nobody cache the answer.
func (d *Document) Send(w http.ResponseWriter, status int) { send(w, status, d.mediaType, d.body) }

// compressors saves the megabyte that each new gzip writer allocates.
var compressors = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

func compress(body []byte) []byte {
	var packed bytes.Buffer
	writer := compressors.Get().(*gzip.Writer)
	defer compressors.Put(writer)
	writer.Reset(&packed)
	_, _ = writer.Write(body) // a buffer does not fail
	_ = writer.Close()
	return packed.Bytes()
}
