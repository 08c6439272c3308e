// Package page is the shell that every HTML page shares: the layout, the
// stylesheet, the security headers and the choice of language.
//
// A package brings its own pages to [Shell.Load] as a file system, usually
// embedded, in which every part is optional:
//
//	templates/NAME.html   a page; it defines "title" and "main", and may define "head"
//	templates/_NAME.html  definitions that all of the package's pages can use
//	words/pl.yaml, en.yaml  its messages, as package translate reads them
//	static/NAME           served at /static/NAME
//
// Embed `templates/*`: the bare folder leaves out names that begin with "_".
//
// A template's dot is a [View]. Beside the standard functions it has
// `t KEY ARGS…`, a word in the page's language formatted like fmt.Sprintf, and
// `static NAME`, the address of a static file that changes with its content.
// A form that takes personal details shows `{{template "notices"}}`, the links to the privacy notice and any terms.
package page

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"net/http"
	"net/url"
	"path"
	"strings"

	"github.com/intenthub/intenthub/internal/platform/translate"
)

//go:embed templates/* words static
var own embed.FS

// policy lets a page use its own origin and nothing else, inline code included.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// Shell is one operator's look. Finish every Load before serving from it.
type Shell struct {
	// HasTerms makes pages link to the operator's terms.
	HasTerms bool

	operator string
	static   map[string]*Document
	common   *Set
}

// View is what a page is rendered from.
type View struct {
	// Language is "pl" or "en". Write takes the request's if it is empty.
	Language string
	// Monolingual hides the link to the other language.
	Monolingual bool
	// Query has the parameters that the link to the other language keeps. Write takes the request's.
	Query url.Values
	// Data is the page's own.
	Data any
}

// AddressIn is this page's address in a language, relative to itself.
func (v View) AddressIn(language string) string {
	query := url.Values{}
	maps.Copy(query, v.Query)
	query.Set("lang", language)
	return "?" + query.Encode()
}

// Set is the pages of one package.
type Set struct {
	words *translate.Catalog
	pages map[[2]string]*template.Template // by language and name
}

// New returns the shell that carries an operator's name.
func New(operator string) (shell *Shell, err error) {
	shell = &Shell{operator: operator, static: map[string]*Document{}}
	shell.common, err = shell.Load(own)
	return shell, err
}

// Load reads a package's templates, words and static files.
func (s *Shell) Load(files fs.FS) (*Set, error) {
	words, err := translate.Load(own, files)
	if err != nil {
		return nil, err
	}
	if err := s.addStatic(files); err != nil {
		return nil, err
	}
	set := &Set{words: words, pages: map[[2]string]*template.Template{}}
	names, _ := fs.Glob(files, "templates/[^_]*.html") // the patterns are well formed
	shared, _ := fs.Glob(files, "templates/_*.html")
	for _, language := range Languages() {
		for _, name := range names {
			layout, err := template.New("").Funcs(s.functions(set, language)).ParseFS(own, "templates/_layout.html")
			if err != nil {
				return nil, err
			}
			page, err := layout.ParseFS(files, append(shared, name)...)
			if err != nil {
				return nil, err
			}
			set.pages[[2]string{language, strings.TrimSuffix(path.Base(name), ".html")}] = page
		}
	}
	return set, nil
}

func (s *Shell) functions(set *Set, language string) template.FuncMap {
	return template.FuncMap{
		"operator": func() string { return s.operator },
		"hasTerms": func() bool { return s.HasTerms },
		"language": func() string { return language },
		"static":   s.staticURL,
		"t":        func(key string, args ...any) (string, error) { return set.Word(language, key, args...) },
	}
}

// Render makes a whole page.
func (s *Set) Render(name string, view View) ([]byte, error) {
	page := s.pages[[2]string{view.Language, name}]
	if page == nil {
		return nil, fmt.Errorf("page: no template %q in language %q", name, view.Language)
	}
	var html bytes.Buffer
	err := page.ExecuteTemplate(&html, "layout", view)
	return html.Bytes(), err
}

// Write answers with a page that nobody may cache. If it fails, it has written nothing.
func (s *Set) Write(w http.ResponseWriter, r *http.Request, status int, name string, view View) error {
	if view.Language == "" {
		view.Language = Language(r)
	}
	view.Query = r.URL.Query()
	html, err := s.Render(name, view)
	if err != nil {
		return err
	}
	Send(w, status, html)
	return nil
}

// Send answers with a rendered page that nobody may cache.
func Send(w http.ResponseWriter, status int, html []byte) { send(w, status, HTML, html) }

func send(w http.ResponseWriter, status int, mediaType string, body []byte) {
	Secure(w.Header())
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = w.Write(body) // fails only if the client has left
}

// Fail answers with a page that says, for a 404, that there is no such page,
// and otherwise that the hub has failed.
func (s *Shell) Fail(w http.ResponseWriter, r *http.Request, status int) {
	if err := s.common.Write(w, r, status, "failure", View{Data: status}); err != nil {
		http.Error(w, http.StatusText(status), status)
	}
}

// Secure sets the security headers of an HTML page. No address leaves the
// origin as a referrer, because a private page's address is its credential.
func Secure(header http.Header) {
	header.Set("Content-Security-Policy", policy)
	header.Set("Cross-Origin-Opener-Policy", "same-origin")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("X-Content-Type-Options", "nosniff")
}
