// Package owner is the gate of the panel: it signs owners in, tells each page
// whose it is, and draws the frame that the pages share.
//
// A page links `{{static "panel.css"}}` in its "head", and opens its "main"
// with [Visit.Nav].
package owner

import (
	"embed"
	"errors"
	"net/http"
	"strings"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/replica"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

//go:embed templates/* words static
var files embed.FS

const maxForm = 256 << 10

// Gate admits owners.
type Gate struct {
	Middleware *middleware.Stack
	Owners     directoryv1.OwnerServiceClient
	Shell      *page.Shell
	Market     *replica.Replica
	// Base is the hub's address, without a final slash.
	Base string

	pages *page.Set
}

// Handler is a page for a signed-in owner. It finds its form parsed. If it
// returns an error it must have written nothing, and the gate explains.
type Handler func(http.ResponseWriter, *http.Request, *Visit) error

// Mount adds signing in and out to mux.
func (g *Gate) Mount(mux *http.ServeMux) (err error) {
	mux.Handle("GET "+home+"/signin/{token}", g.enter(g.signIn))
	mux.Handle("POST "+home+"/signin/{token}", g.enter(g.signIn))
	mux.Handle("POST "+home+"/signout", g.enter(g.signOut))
	g.pages, err = g.Shell.Load(files)
	return err
}

// Handle serves the GET and POST of a path to signed-in owners only.
func (g *Gate) Handle(mux *http.ServeMux, path string, serve Handler) {
	guarded := g.enter(func(w http.ResponseWriter, r *http.Request, visit *Visit) error {
		cookie, err := r.Cookie(tokenCookie)
		if err != nil {
			return apierror.Unauthenticated
		}
		if err := g.identify(r, visit, cookie.Value); err != nil {
			return err
		}
		return serve(w, r, visit)
	})
	mux.Handle("GET "+path, guarded)
	mux.Handle("POST "+path, guarded)
}

// enter serves a visitor who may be anybody.
func (g *Gate) enter(serve Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := g.Middleware.Enter(r)
		defer cancel()
		r = r.WithContext(ctx)
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Robots-Tag", "noindex")
		visit := &Visit{Language: g.language(w, r), path: r.URL.Path, pages: g.pages}
		err := readForm(w, r)
		if err == nil {
			err = serve(w, r, visit)
		}
		if err != nil {
			g.explain(w, r, visit, apierror.Settle(ctx, r.Pattern, err))
		}
	})
}

// readForm refuses a form that another site has sent.
func readForm(w http.ResponseWriter, r *http.Request) error {
	if new(http.CrossOriginProtection).Check(r) != nil {
		return apierror.ForeignOrigin
	}
	r.Body = http.MaxBytesReader(w, r.Body, maxForm)
	err := r.ParseForm()
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return apierror.TooLarge
	}
	if err != nil {
		return apierror.InvalidInput
	}
	return nil
}

// identify fills in the business that a token opens.
func (g *Gate) identify(r *http.Request, visit *Visit, token string) error {
	access, err := g.Owners.CheckAccess(r.Context(), &directoryv1.CheckAccessRequest{Token: strings.ToValidUTF8(token, "?")})
	if err != nil {
		return err
	}
	id := access.GetBusiness()
	if g.Market.Current().Business(id) == nil { // approved a moment ago
		if err := g.Market.Refresh(r.Context()); err != nil {
			return err
		}
	}
	if visit.Listing = g.Market.Current().Business(id); visit.Listing == nil {
		return apierror.Unauthenticated
	}
	visit.Business = id
	return nil
}

// explain answers a refusal with its own words, or else with the general ones.
func (g *Gate) explain(w http.ResponseWriter, r *http.Request, visit *Visit, refused *apierror.Error) {
	key, status := "refused."+refused.Reason, refused.Status
	switch _, unworded := g.pages.Word(visit.Language, key); {
	case status == http.StatusNotFound:
		key = "refused.not-found"
	case unworded != nil && status < http.StatusInternalServerError:
		key = "refused.other"
	case unworded != nil:
		key = "shell.failed"
	}
	data := map[string]any{"Visit": visit, "Key": key, "SignedOut": errors.Is(refused, apierror.Unauthenticated)}
	if err := g.pages.Write(w, r, status, "refused", visit.View(data)); err != nil {
		g.Shell.Fail(w, r, apierror.Settle(r.Context(), r.Pattern, err).Status)
	}
}
