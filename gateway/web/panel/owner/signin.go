package owner

import (
	"errors"
	"net/http"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/ids"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const (
	home        = "/panel"
	signInPath  = home + "/signin/"
	tokenCookie = "owner"
)

// signInPage is the button that a link leads to.
type signInPage struct {
	// Person is empty for an owner.
	Business, Person string
	// Key is set for a link that works once. It tells a second tap from a second use.
	Key string
}

// signIn serves a sign-in link. Only a POST signs in, since mail scanners and chat previews follow links.
func (a *Auth) signIn(w http.ResponseWriter, r *http.Request, req *Request) error {
	token := validText(r.PathValue("token"))
	invitation, err := a.Owners.CheckAccess(r.Context(), &directoryv1.CheckAccessRequest{Token: token})
	if err != nil && errors.Is(apierror.From(err), apierror.Unauthenticated) {
		return a.signInOnce(w, r, req, token)
	}
	if err != nil {
		return err
	}
	if r.Method == http.MethodPost {
		a.openPanel(w, r, token)
		return nil
	}
	listing, err := a.listing(r, invitation.GetBusiness())
	if err != nil {
		return err
	}
	return a.pages.Write(w, r, http.StatusOK, "signin", req.View(signInPage{Business: listing.Name}))
}

// signInOnce is signIn for a link that works once.
func (a *Auth) signInOnce(w http.ResponseWriter, r *http.Request, req *Request, token string) error {
	if r.Method == http.MethodPost {
		used, err := a.SignIns.UseLink(r.Context(), &directoryv1.UseLinkRequest{Token: token, Key: validText(r.PostForm.Get("key"))})
		if err != nil {
			return err
		}
		a.openPanel(w, r, used.GetToken())
		return nil
	}
	checked, err := a.SignIns.CheckLink(r.Context(), &directoryv1.CheckLinkRequest{Token: token})
	if err != nil {
		return err
	}
	req.Listing, err = a.listing(r, checked.GetLink().GetBusiness())
	if err != nil {
		return err
	}
	p := signInPage{Business: req.Listing.Name, Person: req.NameOf(checked.GetLink().GetStaff()), Key: ids.New()}
	return a.pages.Write(w, r, http.StatusOK, "signin", req.View(p))
}

func (a *Auth) openPanel(w http.ResponseWriter, r *http.Request, token string) {
	a.area().Remember(w, tokenCookie, token)
	http.Redirect(w, r, home, http.StatusSeeOther)
}

// signOut forgets the token in this browser even if the directory cannot be told.
func (a *Auth) signOut(w http.ResponseWriter, r *http.Request, _ *Request) error {
	a.area().Forget(w, tokenCookie)
	if cookie, err := r.Cookie(tokenCookie); err == nil {
		if _, err := a.SignIns.SignOut(r.Context(), &directoryv1.SignOutRequest{Token: validText(cookie.Value)}); err != nil {
			return err
		}
	}
	http.Redirect(w, r, home, http.StatusSeeOther)
	return nil
}
