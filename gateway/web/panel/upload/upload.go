// Package upload takes in a price list or existing visits from a file.
package upload

import (
	"net/http"

	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	"github.com/intenthub/intenthub/internal/domain/lexicon"
)

// Mount adds the pages to mux.
func Mount(mux *http.ServeMux, auth *owner.Auth, ledger *owner.Ledger, lex *lexicon.Lexicon) error {
	return nil
}
