package owner

import (
	"errors"
	"net/http"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// askPath is the form on which an owner asks for a link by mail.
const askPath = home + "/signin"

// askPage is that form, or the reason why there is none.
type askPage struct {
	Form    *form.Form
	CanMail bool
	// Notice is "asked", "dead-link", "rate-limited" or empty.
	Notice string
}

// ask serves the form. Its answer is the same whether or not a business has the address.
func (a *Auth) ask(w http.ResponseWriter, r *http.Request, req *Request) error {
	p := a.newAskPage(req)
	if r.Method != http.MethodPost {
		if r.URL.Query().Has("asked") {
			p.Notice = "asked"
		}
		return a.writeAskPage(w, r, req, http.StatusOK, p)
	}
	p.Form.Read(r.PostForm)
	_, err := a.SignIns.MailOwnerLinks(r.Context(), &directoryv1.MailOwnerLinksRequest{Email: p.Form.Value("email"), Language: req.Language})
	if err == nil {
		http.Redirect(w, r, askPath+"?asked", http.StatusSeeOther)
		return nil
	}
	refused := apierror.From(err)
	switch {
	case errors.Is(refused, apierror.RateLimited):
		p.Notice = "rate-limited"
		middleware.SetRetryAfter(w.Header(), refused)
	case errors.Is(refused, apierror.NotSupported): // the page says that no mail can be sent
	case p.Form.ShowError(err) != nil:
		return err
	}
	return a.writeAskPage(w, r, req, refused.Status, p)
}

func (a *Auth) newAskPage(req *Request) *askPage {
	email := form.Builder{Pages: a.pages, Language: req.Language, Prefix: "ask."}.Input("email", "email")
	email.Complete, email.Required = "email", true
	return &askPage{Form: form.Of(email)}
}

// writeSignedOut answers a visitor whose cookie or link opens nothing.
func (a *Auth) writeSignedOut(w http.ResponseWriter, r *http.Request, req *Request) error {
	p := a.newAskPage(req)
	if r.PathValue("token") != "" {
		p.Notice = "dead-link"
	}
	return a.writeAskPage(w, r, req, http.StatusUnauthorized, p)
}

func (a *Auth) writeAskPage(w http.ResponseWriter, r *http.Request, req *Request, status int, p *askPage) error {
	options, err := a.SignIns.GetSignInOptions(r.Context(), &directoryv1.GetSignInOptionsRequest{})
	if err != nil {
		return err
	}
	p.CanMail = options.GetCanMail()
	return a.pages.Write(w, r, status, "ask", req.View(p))
}
