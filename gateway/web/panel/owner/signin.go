package owner

import (
	"net/http"
	"slices"
	"strings"

	"github.com/intenthub/intenthub/gateway/web/page"
)

const (
	home           = "/panel"
	tokenCookie    = "owner"
	languageCookie = "language"
	// cookieSeconds is a year: a link ends when it is revoked, not by age.
	cookieSeconds = 365 * 24 * 60 * 60
)

// signIn serves a sign-in link. Only a POST signs in, since mail scanners and chat previews follow links.
func (a *Auth) signIn(w http.ResponseWriter, r *http.Request, req *Request) error {
	token := r.PathValue("token")
	if err := a.identify(r, req, token); err != nil {
		return err
	}
	if r.Method != http.MethodPost {
		return a.pages.Write(w, r, http.StatusOK, "signin", req.View(req.Listing.Name))
	}
	a.setCookie(w, tokenCookie, token, cookieSeconds)
	http.Redirect(w, r, home, http.StatusSeeOther)
	return nil
}

// signOut forgets the token in this browser. The link goes on working.
func (a *Auth) signOut(w http.ResponseWriter, r *http.Request, _ *Request) error {
	a.setCookie(w, tokenCookie, "", -1)
	http.Redirect(w, r, home, http.StatusSeeOther)
	return nil
}

// language remembers a ?lang=, and prefers what it remembers to the browser's.
func (a *Auth) language(w http.ResponseWriter, r *http.Request) string {
	if asked := r.URL.Query().Get("lang"); slices.Contains(page.Languages(), asked) {
		a.setCookie(w, languageCookie, asked, cookieSeconds)
		return asked
	}
	if cookie, err := r.Cookie(languageCookie); err == nil && slices.Contains(page.Languages(), cookie.Value) {
		return cookie.Value
	}
	return page.Language(r)
}

func (a *Auth) setCookie(w http.ResponseWriter, name, value string, seconds int) {
	http.SetCookie(w, &http.Cookie{ //nolint:gosec // a hub on plain HTTP could not read a Secure cookie
		Name: name, Value: value, Path: home, MaxAge: seconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(a.Base, "https:"),
	})
}
