// Package customers has the pages about a business's customers.
package customers

import (
	"embed"
	"net/http"

	"github.com/intenthub/intenthub/gateway/web/panel/owner"
)

//go:embed static
var files embed.FS

// Mount adds the pages to mux.
func Mount(_ *http.ServeMux, auth *owner.Auth, _ *owner.Ledger) error {
	_, err := auth.Shell.Load(files)
	return err
}
