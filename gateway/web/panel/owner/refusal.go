package owner

import (
	"errors"
	"net/http"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/web/private"
	"github.com/intenthub/intenthub/internal/platform/apierror"
)

// pageRefusal is a refusal that only the panel makes. It is shown with the words "refused.WORD".
type pageRefusal struct {
	status int
	word   string
}

func (p *pageRefusal) Error() string { return p.word }

// writeRefusal answers a refusal with its own words, or else with the general ones.
func (a *Auth) writeRefusal(w http.ResponseWriter, r *http.Request, req *Request, err error) {
	if own, isOwn := errors.AsType[*pageRefusal](err); isOwn {
		a.writeRefusalPage(w, r, req, own.status, "refused."+own.word)
		return
	}
	refused := apierror.Settle(r.Context(), r.Pattern, err)
	middleware.SetRetryAfter(w.Header(), refused)
	a.writeRefusalPage(w, r, req, refused.Status, private.RefusalKey(a.pages, req.Language, refused))
}

func (a *Auth) writeRefusalPage(w http.ResponseWriter, r *http.Request, req *Request, status int, key string) {
	data := map[string]any{"Request": req, "Key": key}
	if err := a.pages.Write(w, r, status, "refused", req.View(data)); err != nil {
		a.Shell.Fail(w, r, apierror.Settle(r.Context(), r.Pattern, err).Status)
	}
}
