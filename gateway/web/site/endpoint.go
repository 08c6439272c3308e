package site

import (
	"net/http"

	"github.com/intenthub/intenthub/gateway/web/page"
)

// ExplainEndpoint tells a person who has opened "mcp" or "a2a" in a browser what the address is for.
// The status and Allow are those that the protocols ask of any GET.
func (s *Site) ExplainEndpoint(w http.ResponseWriter, r *http.Request, protocol string) {
	w.Header().Set("Allow", http.MethodPost)
	view := page.View{Data: struct{ Protocol, Address string }{protocol, s.config.Base + "/" + protocol}}
	if err := s.set.Write(w, r, http.StatusMethodNotAllowed, "endpoint", view); err != nil {
		s.shell.Fail(w, r, http.StatusInternalServerError)
	}
}
