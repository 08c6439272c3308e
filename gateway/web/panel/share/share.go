// Package share has the link, the QR code and the snippet that lead customers to a business's page.
package share

import (
	"embed"
	"fmt"
	"html"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	"github.com/intenthub/intenthub/internal/platform/locale"
)

const sharePath = "/panel/share"

// buttonStyle travels with the snippet, since the owner's site has none of the hub's styles.
const buttonStyle = "display:inline-block;padding:12px 24px;border-radius:10px;background:#0a705e;color:#fff;font:600 16px/1.25 system-ui,sans-serif;text-decoration:none"

//go:embed templates/* words static
var files embed.FS

// Mount adds the pages to mux.
func Mount(mux *http.ServeMux, auth *owner.Auth) error {
	pages, err := auth.Shell.Load(files)
	for path, serve := range map[string]func(*request) error{
		sharePath:             (*request).share,
		sharePath + "/poster": (*request).poster,
		sharePath + "/qr.svg": (*request).svg,
		sharePath + "/qr.png": (*request).png,
	} {
		auth.Handle(mux, path, owner.Serving(pages, func(e *owner.Exchange) error {
			return serve(&request{e, auth.Base + "/firma/" + e.Business})
		}))
	}
	return err
}

// request is what a handler needs to answer an owner.
type request struct {
	*owner.Exchange

	// link is the address of the business's public page.
	link string
}

type sharePage struct {
	Link string
	// IsLocal is set where customers cannot reach the link.
	IsLocal         bool
	Button, Snippet string
}

func (c *request) share() error {
	button, err := c.Pages.Word(locale.Language(c.Listing.Language), "snippet.button", c.Listing.Name)
	if err != nil {
		return err
	}
	snippet := fmt.Sprintf(`<a href="%s" style="%s">%s</a>`, html.EscapeString(c.link), buttonStyle, html.EscapeString(button))
	return c.Show(http.StatusOK, "share", sharePage{Link: c.link, IsLocal: isLocal(c.link), Button: button, Snippet: snippet})
}

func (c *request) poster() error {
	return c.Show(http.StatusOK, "poster", sharePage{Link: c.link, IsLocal: isLocal(c.link)})
}

// isLocal reports whether a link's host means something only on the hub's own machine or network.
func isLocal(link string) bool {
	parsed, err := url.Parse(link)
	if err != nil {
		return true
	}
	host := parsed.Hostname()
	if address, err := netip.ParseAddr(host); err == nil {
		return !address.IsGlobalUnicast() || address.IsPrivate()
	}
	dot := strings.LastIndex(host, ".")
	switch host[dot+1:] {
	case "localhost", "local", "internal", "lan":
		return true
	}
	return dot < 0
}
