// Package agenda has the forms of an owner's day: new entries, each entry with what
// can be done to it, blocked numbers, strangers, and the calendar feed.
package agenda

import (
	"embed"
	"net/http"

	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/gateway/web/panel/owner"
)

//go:embed templates/* words static
var files embed.FS

type server struct {
	auth   *owner.Auth
	ledger *owner.Ledger
	pages  *page.Set
}

// Mount adds the pages and the feeds to mux.
func Mount(mux *http.ServeMux, auth *owner.Auth, ledger *owner.Ledger) error {
	pages, err := auth.Shell.Load(files)
	s := &server{auth, ledger, pages}
	forStaff := map[string]func(*request) error{
		"/panel/new":                (*request).newVisit,
		"/panel/block":              (*request).newBlock,
		"/panel/entry/{id}":         (*request).entry,
		"/panel/entry/{id}/correct": (*request).correction,
	}
	for path, serve := range forStaff {
		auth.HandleForStaff(mux, path, s.handler(serve))
	}
	forOwner := map[string]func(*request) error{
		"/panel/phones":           (*request).phones,
		"/panel/strangers":        (*request).strangerBudget,
		"/panel/strangers/visits": (*request).strangerVisits,
		"/panel/feed":             (*request).feedSettings,
	}
	for path, serve := range forOwner {
		auth.Handle(mux, path, s.handler(serve))
	}
	mux.HandleFunc("GET /feed/{file}", s.feed)
	return err
}

func (s *server) handler(serve func(*request) error) owner.Handler {
	return owner.Serving(s.pages, func(e *owner.Exchange) error { return serve(&request{s, e}) })
}

// request is what a handler needs to answer someone who is signed in.
type request struct {
	*server
	*owner.Exchange
}
