package owner

import (
	"net/http"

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
	view := req.View(struct {
		*Request
		Page any
	}{req, data})
	view.Query = r.URL.Query()
	html, err := set.Render(name, view)
	if err != nil {
		return err
	}
	page.Send(w, status, req.bindForms(html))
	return nil
}
