// Package upload takes in a price list or existing visits from a file.
//
// Nothing is kept between the preview and the save: the preview's form carries
// the file, and a digest of what it showed. Saving reads the file again, and
// goes ahead only if that gives the same digest.
package upload

import (
	"embed"
	"net/http"

	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	"github.com/intenthub/intenthub/internal/domain/lexicon"
)

const (
	pricesPath = "/panel/upload/prices"
	visitsPath = "/panel/upload/visits"
)

//go:embed templates/* words static
var files embed.FS

type server struct {
	auth   *owner.Auth
	ledger *owner.Ledger
	lex    *lexicon.Lexicon
}

// Mount adds the pages to mux.
func Mount(mux *http.ServeMux, auth *owner.Auth, ledger *owner.Ledger, lex *lexicon.Lexicon) error {
	pages, err := auth.Shell.Load(files)
	s := &server{auth, ledger, lex}
	auth.HandleUpload(mux, pricesPath, owner.Serving(pages, s.prices))
	auth.HandleUpload(mux, visitsPath, owner.Serving(pages, s.visits))
	auth.Handle(mux, pricesPath+"/sample", owner.Serving(pages, samplePrices))
	auth.Handle(mux, visitsPath+"/sample", owner.Serving(pages, sampleVisits))
	return err
}
