package page_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/intenthub/intenthub/gateway/web/page"
)

func load(t *testing.T, files map[string]string) (*page.Shell, *page.Set, error) {
	t.Helper()
	shell, err := page.New("A & B")
	if err != nil {
		t.Fatal(err)
	}
	tree := fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	set, err := shell.Load(tree)
	return shell, set, err
}

func request(t *testing.T, target, header, value string) *http.Request {
	r := httptest.NewRequestWithContext(t.Context(), http.MethodGet, target, nil)
	r.Header.Set(header, value)
	return r
}

func TestLanguageComesFromTheQueryThenTheHeader(t *testing.T) {
	t.Parallel()
	for _, c := range [][3]string{
		{"/", "", "pl"}, {"/", "de", "pl"}, {"/", "de, EN-gb;q=0.8, pl;q=0.5", "en"}, {"/", "en;q=0", "pl"},
		{"/", "en;q=0.4, pl", "pl"}, {"/?lang=pl", "en", "pl"}, {"/?lang=xx", "en", "en"},
	} {
		if got := page.Language(request(t, c[0], "Accept-Language", c[1])); got != c[2] {
			t.Errorf("%q: got %s", c, got)
		}
	}
}

func TestAPackagesPageStandsInTheShell(t *testing.T) {
	t.Parallel()
	_, set, err := load(t, map[string]string{
		"templates/hi.html":     `{{define "title"}}Hi{{end}}{{define "head"}}<script src="{{static "hi.js"}}"></script>{{end}}{{define "main"}}{{template "greeting" .}}{{end}}`,
		"templates/_parts.html": `{{define "greeting"}}{{t "hi" .Data}}{{end}}`,
		"words/pl.yaml":         "hi: Cześć, %s", "words/en.yaml": "hi: Hello, %s", "static/hi.js": "export {}",
	})
	if err != nil {
		t.Fatal(err)
	}
	w := httptest.NewRecorder()
	if err := set.Write(w, request(t, "/", "Accept-Language", "en"), http.StatusTeapot, "hi", page.View{Data: "<b>"}); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`<html lang="en">`, "<title>Hi · A &amp; B", "Hello, &lt;b&gt;", "/static/hi.js?v=", "Skip to content"} {
		if !strings.Contains(w.Body.String(), want) {
			t.Errorf("no %q in %s", want, w.Body)
		}
	}
	if w.Code != http.StatusTeapot || !strings.HasPrefix(w.Header().Get("Content-Security-Policy"), "default-src 'none'") {
		t.Errorf("got %d, %v", w.Code, w.Header())
	}
}

func TestLoadRefusesWhatWouldFailLater(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{"words/pl.yaml": `words/en.yaml: "a" is missing`, "static/shell.css": "two packages"} {
		if _, _, err := load(t, map[string]string{name: "a: b"}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestStylesheetIsSmallCompressedAndCached(t *testing.T) {
	t.Parallel()
	shell, _, _ := load(t, nil)
	missing := httptest.NewRecorder()
	shell.Fail(missing, request(t, "/", "Accept", "*/*"), http.StatusNotFound)
	address := regexp.MustCompile(`/static/shell.css\?v=\w+`).FindString(missing.Body.String())
	serve := shell.Static()["/static/shell.css"]

	first, again := httptest.NewRecorder(), httptest.NewRecorder()
	serve(first, request(t, address, "Accept-Encoding", "gzip"))
	unpacked, err := gzip.NewReader(first.Body)
	if err != nil {
		t.Fatal(err)
	}
	if css, err := io.ReadAll(unpacked); err != nil || len(css) > 10_000 || !strings.Contains(first.Header().Get("Cache-Control"), "immutable") {
		t.Errorf("%d bytes, %v, %v", len(css), err, first.Header())
	}
	serve(again, request(t, "/static/shell.css?v=old", "If-None-Match", first.Header().Get("ETag")))
	if again.Code != http.StatusNotModified || again.Header().Get("Cache-Control") != "no-cache" {
		t.Errorf("got %d, %v", again.Code, again.Header())
	}
}
