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
func (g *Gate) signIn(w http.ResponseWriter, r *http.Request, visit *Visit) error {
	token := r.PathValue("token")
	if err := g.identify(r, visit, token); err != nil {
		return err
	}
	if r.Method != http.MethodPost {
		return g.pages.Write(w, r, http.StatusOK, "signin", visit.View(visit.Listing.Name))
	}
	g.setCookie(w, tokenCookie, token, cookieSeconds)
	http.Redirect(w, r, home, http.StatusSeeOther)
	return nil
}

// signOut forgets the token in this browser. The link goes on working.
func (g *Gate) signOut(w http.ResponseWriter, r *http.Request, _ *Visit) error {
	g.setCookie(w, tokenCookie, "", -1)
	http.Redirect(w, r, home, http.StatusSeeOther)
	return nil
}

// language remembers a ?lang=, and prefers what it remembers to the browser's.
func (g *Gate) language(w http.ResponseWriter, r *http.Request) string {
	if asked := r.URL.Query().Get("lang"); slices.Contains(page.Languages(), asked) {
		g.setCookie(w, languageCookie, asked, cookieSeconds)
		return asked
	}
	if cookie, err := r.Cookie(languageCookie); err == nil && slices.Contains(page.Languages(), cookie.Value) {
		return cookie.Value
	}
	return page.Language(r)
}

func (g *Gate) setCookie(w http.ResponseWriter, name, value string, seconds int) {
	http.SetCookie(w, &http.Cookie{ //nolint:gosec // a hub on plain HTTP could not read a Secure cookie
		Name: name, Value: value, Path: home, MaxAge: seconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(g.Base, "https:"),
	})
}
