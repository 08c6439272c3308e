// Package panel is what a business's owner uses.
package panel

import (
	"errors"
	"net/http"

	"github.com/intenthub/intenthub/gateway/web/panel/agenda"
	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	"github.com/intenthub/intenthub/gateway/web/panel/settings"
	"github.com/intenthub/intenthub/internal/domain/lexicon"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// Mount adds every page of the panel to mux, with the form for joining and the calendar feeds.
func Mount(mux *http.ServeMux, gate *owner.Gate, ledger ledgerv1.AgendaServiceClient, lex *lexicon.Lexicon) error {
	return errors.Join(gate.Mount(mux), agenda.Mount(mux, gate, ledger), settings.Mount(mux, gate, lex))
}
