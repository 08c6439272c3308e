// Package results shows how a business has fared.
package results

import (
	"embed"
	"net/http"

	"github.com/intenthub/intenthub/gateway/web/panel/owner"
)

//go:embed templates/* words static
var files embed.FS

// request is what the page needs to answer someone who is signed in.
type request struct {
	*owner.Exchange
	auth   *owner.Auth
	ledger *owner.Ledger
}

// Mount adds the pages to mux.
func Mount(mux *http.ServeMux, auth *owner.Auth, ledger *owner.Ledger) error {
	pages, err := auth.Shell.Load(files)
	auth.Handle(mux, "/panel/results", owner.Serving(pages, func(e *owner.Exchange) error { return (&request{e, auth, ledger}).results() }))
	return err
}
