// Package share has the link, the QR code and the snippet that lead customers to a business's page.
package share

import (
	"net/http"

	"github.com/intenthub/intenthub/gateway/web/panel/owner"
)

// Mount adds the pages to mux.
func Mount(mux *http.ServeMux, auth *owner.Auth, ledger *owner.Ledger) error { return nil }
