package owner

import (
	"html/template"
	"net/http"
	"strings"

	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/domain/market"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// Request is one request of a signed-in owner or member of staff.
type Request struct {
	// Business is the id for every RPC. It comes from the cookie's token alone.
	Business string
	// Language is "pl" or "en".
	Language string
	// Listing is the business as the market last saw it. It is never nil.
	Listing *market.Business
	// OnlyStaff is the one person whose column the sign-in may use. Empty means the whole agenda.
	OnlyStaff string

	signIn *directoryv1.SignIn
	path   string
	pages  *page.Set
}

// IsOwner is false for a member of staff.
func (req *Request) IsOwner() bool { return req.signIn.GetStaff() == "" }

// NameOf is empty for someone whom the business does not list.
func (req *Request) NameOf(staff string) string {
	if person := req.Listing.Schedule.Person(staff); person != nil {
		return person.Name
	}
	return ""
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
	name := req.Listing.Name
	if !req.IsOwner() {
		name, tabs = req.NameOf(req.signIn.GetStaff())+" · "+name, []tab{{Path: home, Word: "tab.agenda", Current: true}}
	}
	html, err := req.pages.Render("nav", req.View(map[string]any{"Name": name, "Tabs": tabs, "Suspended": req.Listing.Suspended}))
	return template.HTML(html), err //nolint:gosec // html/template has escaped it
}
