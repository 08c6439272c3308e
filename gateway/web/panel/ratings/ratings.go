// Package ratings shows an owner their customers' ratings, and takes their replies.
package ratings

import (
	"net/http"

	"github.com/intenthub/intenthub/gateway/web/panel/owner"
)

// Mount adds the pages to mux.
func Mount(mux *http.ServeMux, auth *owner.Auth, ledger *owner.Ledger) error { return nil }
