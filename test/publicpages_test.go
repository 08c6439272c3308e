package test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestABrowserGetsAPageWhereAProgramGetsAProblem(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", nil))
	program, person := h.visitor(), h.visitor()
	person.header.Set("Accept", "text/html,application/xhtml+xml,*/*;q=0.8")
	for stray, meant := range map[string]string{
		"/firma/": "/miasta", "/firma": "/miasta", "/firma/a/": "/firma/a", "//firma//a": "/firma/a", "/notes/": "/",
		"/dolacz/?lang=en": "/dolacz?lang=en", "/moje/": "/moje", "/b/": "/moje", "/goscie/": "/goscie", "/api/": "/developers/",
	} {
		title := func(path string) string {
			return pageTitle.FindString(person.request(http.MethodGet, path, "").ok().body)
		}
		testbed.Same(t, stray, title(stray), title(meant))
		program.request(http.MethodGet, stray, "").refused(http.StatusNotFound, "not-found")
	}
	for _, path := range []string{"/nope", "/firma/a/b/c/d", "/notes/nope", "/panel/nope", "//example.com/", "/static/nope.css"} {
		missing := person.request(http.MethodGet, path, "")
		testbed.Same(t, path, missing.status, http.StatusNotFound)
		mentions(t, missing.body, "Nie ma takiej strony", `href="/panel`)
	}
	for _, path := range []string{"/mcp", "/a2a"} {
		explained, refused := person.request(http.MethodGet, path, ""), program.request(http.MethodGet, path, "")
		mentions(t, explained.body, "<h1>To adres dla", h.origin()+path)
		mentions(t, refused.header.Get("Content-Type"), "json")
		for _, answer := range []reply{explained, refused} {
			testbed.Same(t, path, []any{answer.status, answer.header.Get("Allow")}, []any{http.StatusMethodNotAllowed, http.MethodPost})
		}
	}
}

var pageTitle = regexp.MustCompile(`<title>.+</title>`)

func TestTheBuiltInProfileSpeaksTheReadersLanguage(t *testing.T) {
	t.Parallel()
	v := startHub(t, salon("a", nil)).visitor()
	get := func(path string) string { return v.request(http.MethodGet, path, "").ok().body }
	_, polishHome, _ := strings.Cut(get("/?lang=pl"), "<main")
	mentions(t, polishHome, "Rezerwacje lokalnych usług", "O tym serwisie", "!ooking market", "!About this hub")
	mentions(t, get("/?lang=pl"), `<meta name="description" content="Rezerwacje lokalnych usług`)
	mentions(t, get("/?lang=en")+get("/llms.txt"), "A booking market", "About this hub", "!O tym serwisie")
	mentions(t, get("/notes/about-this-hub?lang=pl"), `<html lang="pl">`, "O tym serwisie")
	mentions(t, get("/notes/about-this-hub?lang=en"), `<html lang="en">`, "About this hub")
}

func TestNoPublicPageIsCutOffOnTheNarrowestPhone(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", object{"name": "Fikcyjne Studio Fryzjersko-Kosmetyczne Metamorfoza"}))
	b := openBrowser(t)
	b.resize(320, phoneHeight)
	for _, path := range []string{
		"/", "/miasta", "/miasta/lodz", "/miasta/lodz/hairdresser", "/branze", "/firma/a", "/firma/a?service=cut",
		"/developers/", "/dla-agentow", "/privacy", "/goscie",
		"/notes/about-this-hub", "/dolacz", "/moje", "/mcp", "/nope",
	} {
		b.visit(h.origin() + path)
		cutOff := b.eval(`[...document.querySelectorAll(".table, table")].filter(table => table.scrollWidth > table.clientWidth).length`)
		testbed.Same(t, "tables cut off at "+path, cutOff, "0")
		testbed.Same(t, "the width of "+path, b.eval("document.documentElement.scrollWidth <= innerWidth"), "true")
		testbed.Same(t, "a link to the panel at "+path, b.eval(`document.querySelector("footer a[href^='/panel']") !== null`), "true")
		b.checkAccessibility()
	}
}
