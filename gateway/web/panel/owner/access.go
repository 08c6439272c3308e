package owner

import (
	"errors"
	"net/http"
	"time"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/locale"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const accessPath = home + "/access"

// accessPage lists who can open the panel, and gives staff their own access.
type accessPage struct {
	// Form is nil where the business lists no staff.
	Form    *form.Form
	CanMail bool
	// Done is "ended" or "mailed" just after that step.
	Done string
	// NewLink is the link that has just been made for NewLinkFor. It is shown only now.
	NewLink, NewLinkFor string
	SignIns, Links      []accessRow
}

// accessRow is a sign-in or an unused link. A time that is not known is empty.
type accessRow struct {
	ID, Name, Email      string
	Since, Used, Expires string
	// Scope is "owner", "agenda" or "column".
	Scope               string
	Invitation, Current bool
}

// access shows the page, and does what its buttons ask.
func (a *Auth) access(w http.ResponseWriter, r *http.Request, req *Request) error {
	if id := r.PostForm.Get("end"); id != "" {
		return a.endSignIn(w, r, req, id)
	}
	options, err := a.SignIns.GetSignInOptions(r.Context(), &directoryv1.GetSignInOptionsRequest{})
	if err != nil {
		return err
	}
	p := &accessPage{Form: a.staffForm(req), CanMail: options.GetCanMail()}
	status := http.StatusOK
	if done := r.URL.Query().Get("done"); done == "ended" || done == "mailed" {
		p.Done = done
	}
	if r.Method == http.MethodPost && p.Form != nil {
		status, err = a.addStaffLink(r, req, p)
		if err != nil {
			return err
		}
		if status == http.StatusSeeOther {
			http.Redirect(w, r, accessPath+"?done=mailed", status)
			return nil
		}
	}
	listed, err := a.SignIns.ListSignIns(r.Context(), &directoryv1.ListSignInsRequest{Business: req.Business})
	if err != nil {
		return err
	}
	p.list(req, listed)
	return req.Write(w, r, a.pages, status, "access", p)
}

func (a *Auth) endSignIn(w http.ResponseWriter, r *http.Request, req *Request, id string) error {
	_, err := a.SignIns.EndSignIn(r.Context(), &directoryv1.EndSignInRequest{Business: req.Business, Id: form.Clean(id)})
	if err != nil {
		return err
	}
	http.Redirect(w, r, accessPath+"?done=ended", http.StatusSeeOther)
	return nil
}

func (a *Auth) staffForm(req *Request) *form.Form {
	var people []form.Option
	for _, person := range req.Listing.Staff() {
		people = append(people, form.Option{Value: person.ID, Label: person.Name})
	}
	if len(people) == 0 {
		return nil
	}
	b := form.Builder{Pages: a.pages, Language: req.Language, Prefix: "access."}
	scopes := []form.Option{{Value: "column", Label: b.Word("access.scope.column")}, {Value: "agenda", Label: b.Word("access.scope.agenda")}}
	return form.Of(b.Options("select", "staff", people), b.Options("select", "scope", scopes), b.Input("email", "email"))
}

// addStaffLink returns the answer's status: a redirect after mailing, so that reloading mails nothing.
func (a *Auth) addStaffLink(r *http.Request, req *Request, p *accessPage) (status int, err error) {
	f := p.Form
	f.Read(r.PostForm)
	added, err := a.SignIns.AddStaffLink(r.Context(), &directoryv1.AddStaffLinkRequest{
		Business: req.Business, Staff: f.Value("staff"), OwnColumn: f.Value("scope") != "agenda", Email: f.Value("email"), Language: req.Language,
	})
	switch {
	case err != nil && errors.Is(apierror.From(err), apierror.NotSupported): // the page says that no mail can be sent
		return http.StatusBadRequest, nil
	case err != nil:
		return http.StatusUnprocessableEntity, f.ShowError(err)
	case added.GetToken() == "":
		return http.StatusSeeOther, nil
	}
	p.NewLink, p.NewLinkFor = a.Base+signInPath+added.GetToken(), req.NameOf(f.Value("staff"))
	return http.StatusOK, nil
}

func (p *accessPage) list(req *Request, listed *directoryv1.ListSignInsResponse) {
	for _, signIn := range listed.GetSignIns() {
		p.SignIns = append(p.SignIns, accessRow{
			ID: signIn.GetId(), Name: req.NameOf(signIn.GetStaff()), Scope: scopeOf(signIn),
			Since: req.when(signIn.GetCreatedAt()), Used: req.when(signIn.GetUsedAt()),
			Invitation: !signIn.GetFromLink(), Current: signIn.GetId() == req.signIn.GetId(),
		})
	}
	for _, link := range listed.GetLinks() {
		p.Links = append(p.Links, accessRow{
			ID: link.GetId(), Name: req.NameOf(link.GetStaff()), Scope: scopeOf(link), Email: link.GetEmail(), Expires: req.when(link.GetExpiresAt()),
		})
	}
}

// grant is a sign-in, or a link that gives one.
type grant interface {
	GetStaff() string
	GetOwnColumn() bool
}

func scopeOf(g grant) string {
	switch {
	case g.GetStaff() == "":
		return "owner"
	case g.GetOwnColumn():
		return "column"
	default:
		return "agenda"
	}
}

// when writes milliseconds since the epoch in the business's zone. Zero is empty.
func (req *Request) when(ms int64) string {
	if ms == 0 {
		return ""
	}
	at := time.UnixMilli(ms).In(req.Listing.Schedule.Zone)
	return locale.Of(req.Language).Date(at) + at.Format(", 15:04")
}
