// Package delivery tells an owner whether their messages arrive and their calendars can be read.
package delivery

import (
	"net/http"

	"github.com/intenthub/intenthub/gateway/web/panel/owner"
)

// Mount adds the pages to mux.
func Mount(mux *http.ServeMux, auth *owner.Auth, ledger *owner.Ledger) error { return nil }
