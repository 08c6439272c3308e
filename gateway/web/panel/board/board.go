// Package board draws the agenda as a grid of time.
package board

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"encoding/json"
	"net/http"
	"strconv"

	"github.com/intenthub/intenthub/gateway/web/panel/owner"
)

//go:embed templates/* words static
var files embed.FS

// request is what the page needs to answer someone who is signed in.
type request struct {
	*owner.Exchange
	auth   *owner.Auth
	ledger *owner.Ledger
}

// Mount adds the pages to mux.
func Mount(mux *http.ServeMux, auth *owner.Auth, ledger *owner.Ledger) error {
	pages, err := auth.Shell.Load(files)
	for path, serve := range map[string]func(*request) error{
		"/panel":      (*request).show,
		"/panel/{$}":  (*request).show,
		"/panel/live": (*request).poll,
		"/panel/seen": (*request).markSeen,
		"/panel/drop": (*request).drop,
	} {
		auth.HandleForStaff(mux, path, owner.Serving(pages, func(e *owner.Exchange) error { return serve(&request{e, auth, ledger}) }))
	}
	return err
}

func (c *request) show() error {
	b, err := c.board()
	if err != nil {
		return err
	}
	return c.Show(http.StatusOK, "board", b)
}

// poll answers an open page with the part of it that can change, or with 204 if it has that version.
func (c *request) poll() error {
	b, err := c.board()
	if err != nil {
		return err
	}
	if b.Version == c.Param("version") {
		c.W.Header().Set("Now-Minute", strconv.Itoa(b.Now.Top))
		c.W.WriteHeader(http.StatusNoContent)
		return nil
	}
	return c.Show(http.StatusOK, "live", b)
}

// versionOf changes with all that a board shows, except the place of the line at now.
func versionOf(b *board) (string, error) {
	hash := sha256.New()
	err := json.NewEncoder(hash).Encode(b)
	return hex.EncodeToString(hash.Sum(nil)[:8]), err
}
