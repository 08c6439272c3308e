// Package panel is what a business's owner uses.
package panel

import (
	"errors"
	"net/http"

	"github.com/intenthub/intenthub/gateway/web/panel/absence"
	"github.com/intenthub/intenthub/gateway/web/panel/agenda"
	"github.com/intenthub/intenthub/gateway/web/panel/board"
	"github.com/intenthub/intenthub/gateway/web/panel/customers"
	"github.com/intenthub/intenthub/gateway/web/panel/delivery"
	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	"github.com/intenthub/intenthub/gateway/web/panel/photos"
	"github.com/intenthub/intenthub/gateway/web/panel/ratings"
	"github.com/intenthub/intenthub/gateway/web/panel/results"
	"github.com/intenthub/intenthub/gateway/web/panel/settings"
	"github.com/intenthub/intenthub/gateway/web/panel/share"
	"github.com/intenthub/intenthub/gateway/web/panel/upload"
	"github.com/intenthub/intenthub/internal/domain/lexicon"
)

// Mount adds every page of the panel to mux, with the form for joining and the calendar feeds.
func Mount(mux *http.ServeMux, auth *owner.Auth, ledger *owner.Ledger, lex *lexicon.Lexicon) error {
	return errors.Join(
		auth.Mount(mux),
		absence.Mount(mux, auth, ledger),
		agenda.Mount(mux, auth, ledger),
		board.Mount(mux, auth, ledger),
		customers.Mount(mux, auth, ledger),
		delivery.Mount(mux, auth, ledger),
		photos.Mount(mux, auth, auth.Photos),
		ratings.Mount(mux, auth, ledger),
		results.Mount(mux, auth, ledger),
		settings.Mount(mux, auth, ledger, lex),
		share.Mount(mux, auth),
		upload.Mount(mux, auth, ledger, lex),
	)
}
