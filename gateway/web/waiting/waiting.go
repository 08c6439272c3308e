// Package waiting serves a wait's private page, and tells the chat whether the hub takes waits.
package waiting

import (
	"embed"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/replica"
	waitingv1 "github.com/intenthub/intenthub/proto/intenthub/waiting/v1"
)

//go:embed templates/* words
var files embed.FS

// Config is what the pages work with.
type Config struct {
	Middleware *middleware.Stack
	Shell      *page.Shell
	Market     *replica.Replica
	Lexicon    *lexicon.Lexicon
	Waiting    waitingv1.WaitingServiceClient
}

// Mount adds the pages to mux.
func Mount(mux *http.ServeMux, config Config) error {
	set, err := config.Shell.Load(files)
	private := page.Private(&pages{config, set})
	mux.HandleFunc("GET /w/ways", config.serveWays)
	mux.Handle("GET /w/{token}", private)
	mux.Handle("POST /w/{token}", private)
	return err
}

// serveWays answers how the hub reaches those who wait: in no way, where it runs no waiting service.
func (c Config) serveWays(w http.ResponseWriter, r *http.Request) {
	ctx, leave := c.Middleware.Enter(r)
	defer leave()
	w.Header().Set("Cache-Control", "no-store")
	ways, err := c.Waiting.GetWaitWays(ctx, &waitingv1.GetWaitWaysRequest{})
	if err != nil && !errors.Is(err, apierror.NotSupported) {
		c.Middleware.Refuse(w, r, middleware.JSON, apierror.Settle(ctx, r.Pattern, err))
		return
	}
	w.Header().Set("Content-Type", middleware.JSON)
	_ = json.NewEncoder(w).Encode(map[string]bool{"byPhone": ways.GetByPhone(), "byEmail": ways.GetByEmail()}) // the client has left
}
