// Package owner signs owners and their staff in, tells each page of the panel
// whose it is, and draws the frame that the pages share.
//
// A page links `{{static "panel.css"}}` in its "head", and opens its "main"
// with [Request.Nav].
package owner

import (
	"cmp"
	"embed"
	"errors"
	"net/http"
	"strings"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/gateway/web/private"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/replica"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

//go:embed templates/* words static
var files embed.FS

// Auth signs owners and their staff in, and serves pages to them alone.
type Auth struct {
	Middleware *middleware.Stack
	Owners     directoryv1.OwnerServiceClient
	SignIns    directoryv1.SignInServiceClient
	Photos     directoryv1.PhotoServiceClient
	Shell      *page.Shell
	Market     *replica.Replica
	// Base is the hub's address, without a final slash.
	Base string

	pages   *page.Set
	uploads uploadSlots
}

// Handler is a page for someone who is signed in. It finds its form parsed. If it
// returns an error it must have written nothing, and [Auth] writes the refusal.
type Handler func(http.ResponseWriter, *http.Request, *Request) error

// Mount adds signing in and out, and the page of who has access, to mux.
func (a *Auth) Mount(mux *http.ServeMux) (err error) {
	mux.Handle("GET "+signInPath+"{token}", a.public(a.signIn))
	mux.Handle("POST "+signInPath+"{token}", a.public(a.signIn))
	mux.Handle("POST "+home+"/signout", a.public(a.signOut))
	mux.Handle("GET "+askPath, a.public(a.ask))
	mux.Handle("POST "+askPath, a.public(a.ask))
	a.Handle(mux, accessPath, a.access)
	a.pages, err = a.Shell.Load(files)
	return err
}

// Handle serves the GET and POST of a path to signed-in owners only.
func (a *Auth) Handle(mux *http.ServeMux, path string, serve Handler) {
	a.HandleForStaff(mux, path, forOwners(serve))
}

// HandleForStaff is [Auth.Handle] for a page that staff may use too. The page must heed [Request.OnlyStaff].
func (a *Auth) HandleForStaff(mux *http.ServeMux, path string, serve Handler) {
	mount(mux, path, a.signedIn(serve))
}

func mount(mux *http.ServeMux, path string, handler http.Handler) {
	mux.Handle("GET "+path, middleware.SelfMetered{Handler: handler})
	mux.Handle("POST "+path, middleware.SelfMetered{Handler: handler})
}

func forOwners(serve Handler) Handler {
	return func(w http.ResponseWriter, r *http.Request, req *Request) error {
		if !req.IsOwner() {
			return apierror.Forbidden
		}
		return serve(w, r, req)
	}
}

// signedIn serves an owner or a member of staff.
func (a *Auth) signedIn(serve Handler) http.Handler {
	return a.enter(func(w http.ResponseWriter, r *http.Request, req *Request) error {
		token, err := a.admitSignedIn(w, r, req)
		if err != nil {
			return cmp.Or(a.Middleware.Meter(r.Context()), err)
		}
		// Only the sign-in pays, so that others at its address cannot lock it out.
		if err := a.Middleware.MeterAs(r.Context(), budget.Payer("sign-in", token), budget.Panel); err != nil {
			return err
		}
		if err := req.checkBinding(r); err != nil {
			return err
		}
		return serve(w, r, req)
	})
}

// admitSignedIn returns the token of a visitor who is signed in, and refuses any other.
func (a *Auth) admitSignedIn(w http.ResponseWriter, r *http.Request, req *Request) (token string, err error) {
	if err := private.Admit(w, r); err != nil {
		return "", err
	}
	cookie, err := r.Cookie(tokenCookie)
	if err != nil {
		return "", apierror.Unauthenticated
	}
	return cookie.Value, a.identify(r, req, cookie.Value)
}

// public serves a visitor who may be anybody.
func (a *Auth) public(serve Handler) http.Handler {
	return a.enter(func(w http.ResponseWriter, r *http.Request, req *Request) error {
		if err := private.Admit(w, r); err != nil {
			return err
		}
		return serve(w, r, req)
	})
}

// enter begins a request to the panel, and writes its refusal if it has one.
func (a *Auth) enter(serve Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := a.Middleware.Enter(r)
		defer cancel()
		r = r.WithContext(ctx)
		req := &Request{Language: a.area().Language(w, r), path: r.URL.Path, pages: a.pages}
		err := serve(w, r, req)
		if err != nil && errors.Is(apierror.From(err), apierror.Unauthenticated) {
			err = a.writeSignedOut(w, r, req)
		}
		if err != nil {
			a.writeRefusal(w, r, req, err)
		}
	})
}

func (a *Auth) area() private.Area { return private.Area{Base: a.Base, Path: home} }

// identify fills in the business that a cookie's token opens, and how much of it.
func (a *Auth) identify(r *http.Request, req *Request, token string) error {
	access, err := a.Owners.CheckAccess(r.Context(), &directoryv1.CheckAccessRequest{Token: validText(token), AcceptStaff: true, NoteUse: true})
	if err != nil {
		return err
	}
	req.Listing, err = a.listing(r, access.GetBusiness())
	if err != nil {
		return err
	}
	req.Business, req.signIn = access.GetBusiness(), access.GetSignIn()
	if req.signIn.GetOwnColumn() {
		req.OnlyStaff = req.signIn.GetStaff()
	}
	return nil
}

// listing is the business that the directory has just named.
func (a *Auth) listing(r *http.Request, id string) (*market.Business, error) {
	if a.Market.Current().Business(id) == nil { // approved a moment ago
		if err := a.Market.Refresh(r.Context()); err != nil {
			return nil, err
		}
	}
	listing := a.Market.Current().Business(id)
	if listing == nil {
		return nil, apierror.Unauthenticated
	}
	return listing, nil
}

// validText makes a token fit to send: a proto's string must be UTF-8.
func validText(token string) string { return strings.ToValidUTF8(token, "?") }
