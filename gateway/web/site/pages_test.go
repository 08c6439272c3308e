package site_test

import (
	"html"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/gateway/api"
	"github.com/intenthub/intenthub/gateway/web/site"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	deskv1 "github.com/intenthub/intenthub/proto/intenthub/desk/v1"
)

func expect(t *testing.T, body string, present bool, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(body, part) != present {
			t.Errorf("%q present is not %t in:\n%s", part, present, body)
		}
	}
}

func TestEveryLinkResolves(t *testing.T) {
	t.Parallel()
	hub := start(t)
	links := regexp.MustCompile(`(?:href|src)="([/?#][^"]*)"|` + regexp.QuoteMeta(base) + `(/[\w./?=#-]*)`)
	queue := []string{"/"}
	for _, refused := range apierror.All() {
		queue = append(queue, "/developers/#problem-"+refused.Reason)
	}
	for i := 0; i < len(queue); i++ {
		at := must(url.Parse(queue[i]))
		if _, isRoute := api.Routes()[at.Path]; isRoute || slices.Contains([]string{"/mcp", "/a2a", "/dolacz", "/moje", "/panel"}, at.Path) {
			continue
		}
		body := hub.text(at.RequestURI())
		expect(t, body, false, "<no value>", "%!", " style=")
		if at.Fragment != "" {
			expect(t, body, true, `id="`+at.Fragment+`"`)
			continue
		}
		for _, match := range links.FindAllStringSubmatch(body, -1) {
			if next := must(at.Parse(html.UnescapeString(match[1] + match[2]))).String(); !slices.Contains(queue, next) {
				queue = append(queue, next)
			}
		}
	}
	expect(t, strings.Join(queue, " "), true, "/firma/salon", "/notes/ranking", "/.well-known/webmcp.json", "/static/chat.js", "/llms-full.txt")
}

func TestEveryPageHasBothForms(t *testing.T) {
	t.Parallel()
	hub := start(t)
	alternate := regexp.MustCompile(`rel="alternate" type="text/markdown" href="([^"]+)"`)
	for _, path := range []string{"/", "/dla-agentow", "/developers/", "/goscie", "/firma/salon", "/notes/ranking"} {
		page := hub.do(http.MethodGet, path, "Accept", "text/html, text/markdown;q=0.5", "Accept-Language", "en")
		expect(t, page.Header().Get("Content-Type")+page.Header().Get("Vary")+page.Header().Get("Content-Security-Policy"), true, "text/html", "Accept,", "default-src 'none'")
		markdown := hub.text(path, "Accept", "text/markdown, */*", "Accept-Language", "en")
		linked := hub.text(html.UnescapeString(alternate.FindStringSubmatch(page.Body.String())[1]))
		if !strings.HasPrefix(markdown, "# ") || linked != markdown {
			t.Errorf("%s: negotiated %q, linked %q", path, markdown, linked)
		}
	}
}

func TestBusinessPageShowsOnlyWhatIsPublic(t *testing.T) {
	t.Parallel()
	hub := start(t)
	expect(t, hub.text("/firma/salon"), true, "od 80,00 zł", "45 min", "09:00–17:00", "nieczynne", "fikcyjna")
	expect(t, hub.text("/firma/salon?lang=en"), true, "from 80.00 PLN", "Monday", "fictional")
	expect(t, hub.text("/firma/salon")+hub.text("/firma/salon?format=md"), false, "secret", "61,37", "61.37")
}

func TestOutsideTextStaysText(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		"<b>bold</b>", "[a](javascript:void(0))", "![a](https://x.example/a.png)", "<https://x.example>", "a | b \\| c\\", "**a** _b_ `c` ~~d~~",
		"a\n\n# b", "1. a", "- a", "+", "===", "---", "&amp; &#60;", "> a", "javascript:void(0)", "https://x.example/><b>", "a #",
	} {
		hub := start(t, func(c *site.Config) {
			c.Market, c.Desk = salon(text), fakeDesk{entries: []*deskv1.Entry{{Agent: text, Operator: text, Purpose: text, Url: text}}}
		})
		shown := html.EscapeString(strings.Join(strings.Fields(text), " "))
		expect(t, hub.text("/goscie"), true, "<li><strong>"+shown+"</strong> · "+shown+" · "+shown+" · 1970-01-01<br>\n"+shown+"</li>")
		typed := strings.ReplaceAll(html.EscapeString(text), "+", "&#43;")
		expect(t, hub.text("/firma/salon"), true, "<h1>"+typed+"</h1>", "<b>"+typed+"</b>")
		expect(t, hub.text("/"), true, ">"+shown+"</a>")
	}
	expect(t, start(t).text("/notes/ranking"), false, "<i>", "javascript:")
}

func TestGuestLinksAreNofollow(t *testing.T) {
	t.Parallel()
	hub := start(t, func(c *site.Config) {
		c.Desk = fakeDesk{entries: []*deskv1.Entry{{Agent: "bot", Url: "https://bot.example/about"}}}
	})
	expect(t, hub.text("/goscie"), true, `<a href="https://bot.example/about" rel="nofollow ugc">`)
}

func TestFailuresSuitTheClient(t *testing.T) {
	t.Parallel()
	hub := start(t, func(c *site.Config) { c.Desk = fakeDesk{err: apierror.Unavailable} })
	for path, status := range map[string]int{"/firma/nobody": 404, "/notes/nothing": 404, "/goscie": 503} {
		for accept, want := range map[string]string{"text/html": "text/html", "*/*": "application/problem+json"} {
			if w := hub.do(http.MethodGet, path, "Accept", accept); w.Code != status || !strings.HasPrefix(w.Header().Get("Content-Type"), want) {
				t.Errorf("%s for %s: %d %v", path, accept, w.Code, w.Header())
			}
		}
	}
}
