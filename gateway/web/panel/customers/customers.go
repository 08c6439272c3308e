// Package customers has the pages about a business's customers.
//
// Staff who see the whole agenda see its customers too, and may keep their notes. Only an owner
// exports, blocks or erases. Staff who are kept to their own column get none of these pages.
package customers

import (
	"embed"
	"net/http"

	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	"github.com/intenthub/intenthub/internal/platform/apierror"
)

//go:embed templates/* words static
var files embed.FS

const home = "/panel/customers"

// Mount adds the pages to mux.
func Mount(mux *http.ServeMux, auth *owner.Auth, ledger *owner.Ledger) error {
	pages, err := auth.Shell.Load(files)
	handler := func(serve func(*request) error) owner.Handler {
		return owner.Serving(pages, func(e *owner.Exchange) error {
			if e.OnlyStaff != "" {
				return apierror.Forbidden
			}
			return serve(&request{e, ledger})
		})
	}
	auth.HandleForStaff(mux, home, handler(whenPrepared((*request).list)))
	auth.HandleForStaff(mux, home+"/suggest", handler((*request).suggest))
	auth.HandleForStaff(mux, home+"/of/{entry}", handler(whenPrepared((*request).ofEntry)))
	auth.HandleForStaff(mux, home+"/{id}", handler(whenPrepared((*request).customer)))
	auth.Handle(mux, home+"/export", handler((*request).export))
	return err
}

// request is what a handler needs to answer someone who is signed in.
type request struct {
	*owner.Exchange
	ledger *owner.Ledger
}
