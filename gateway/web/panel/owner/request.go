package owner

import (
	"html/template"
	"net/http"
	"strings"

	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/domain/market"
)

// Request is one request of a signed-in owner.
type Request struct {
	// Business is the id for every RPC. It comes from the cookie's token alone.
	Business string
	// Language is "pl" or "en".
	Language string
	// Listing is the business as the market last saw it. It is never nil.
	Listing *market.Business

	path  string
	pages *page.Set
}

// View is a page's data in the request's language.
func (req *Request) View(data any) page.View { return page.View{Language: req.Language, Data: data} }

// Write answers with one of a set's pages, whose template finds Nav and Page in its data.
func (req *Request) Write(w http.ResponseWriter, r *http.Request, set *page.Set, status int, name string, data any) error {
	return set.Write(w, r, status, name, req.View(struct {
		*Request
		Page any
	}{req, data}))
}

type tab struct {
	Path, Word string
	Current    bool
}

// Nav is the head of every page: the business's name, the tabs and signing out.
func (req *Request) Nav() (template.HTML, error) {
	tabs := []tab{{Path: home, Word: "tab.agenda", Current: true}}
	for _, name := range []string{"services", "hours", "staff", "business", "results"} {
		path := home + "/" + name
		current := strings.HasPrefix(req.path, path)
		tabs[0].Current = tabs[0].Current && !current
		tabs = append(tabs, tab{path, "tab." + name, current})
	}
	html, err := req.pages.Render("nav", req.View(map[string]any{"Name": req.Listing.Name, "Tabs": tabs}))
	return template.HTML(html), err //nolint:gosec // html/template has escaped it
}
