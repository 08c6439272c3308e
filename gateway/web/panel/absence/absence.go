// Package absence closes the days of someone who is ill or on leave, and lists the visits that need another person or time.
package absence

import (
	"embed"
	"net/http"

	"github.com/intenthub/intenthub/gateway/web/panel/owner"
)

const absencePath, strandedPath = "/panel/absence", "/panel/stranded"

//go:embed templates/* words static
var files embed.FS

// Mount adds the pages to mux.
func Mount(mux *http.ServeMux, auth *owner.Auth, ledger *owner.Ledger) error {
	pages, err := auth.Shell.Load(files)
	handler := func(serve func(*request) error) owner.Handler {
		return owner.Serving(pages, func(e *owner.Exchange) error { return serve(&request{e, auth, ledger}) })
	}
	auth.Handle(mux, absencePath, handler((*request).absence))
	auth.HandleForStaff(mux, strandedPath, handler((*request).stranded))
	return err
}

// request is what a handler needs to answer someone who is signed in.
type request struct {
	*owner.Exchange

	auth   *owner.Auth
	ledger *owner.Ledger
}
