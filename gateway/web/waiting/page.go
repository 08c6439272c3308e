package waiting

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	waitingv1 "github.com/intenthub/intenthub/proto/intenthub/waiting/v1"
)

// pages serves /w/TOKEN. It needs no JavaScript and no cookie. A GET changes
// nothing, so a mail scanner that opens the mailed link proves no address.
type pages struct {
	Config
	set *page.Set
}

func (p *pages) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	ctx, leave := p.Middleware.Enter(r)
	defer leave()
	r.Body = http.MaxBytesReader(w, r.Body, middleware.MaxBody)
	if err := p.serve(ctx, w, r); err != nil {
		refused := apierror.Settle(ctx, "/w/", err)
		if errors.Is(refused, apierror.NotSupported) { // the hub runs no waiting service
			refused = apierror.NotFound
		}
		middleware.SetRetryAfter(w.Header(), refused)
		p.Shell.Fail(w, r, refused.Status)
	}
}

func (p *pages) serve(ctx context.Context, w http.ResponseWriter, r *http.Request) error {
	token := strings.ToValidUTF8(r.PathValue("token"), "?")
	opened, err := p.Waiting.GetWait(ctx, &waitingv1.GetWaitRequest{Token: token})
	if err != nil {
		return err
	}
	v, status := p.newView(r, opened), http.StatusOK
	if r.Method == http.MethodPost {
		err := p.act(ctx, r.PostFormValue("action"), token, v.Key)
		if err == nil {
			http.Redirect(w, r, v.Here, http.StatusSeeOther) //nolint:gosec // the path is the stored one, and the language a known one
			return nil
		}
		refused := apierror.Settle(ctx, "/w/", err)
		v.Problem, status = problemOf(refused), refused.Status
	}
	return p.set.Write(w, r, status, "wait", page.View{Language: v.Language, Data: v})
}

func (p *pages) act(ctx context.Context, action, token, key string) (err error) {
	switch action {
	case "prove":
		_, err = p.Waiting.ProveWait(ctx, &waitingv1.ProveWaitRequest{Token: token, Key: form.Clean(key)})
	case "end":
		_, err = p.Waiting.EndWait(ctx, &waitingv1.EndWaitRequest{Token: token})
	default:
		err = apierror.InvalidInput
	}
	return err
}

// problemOf names the words for a refusal.
func problemOf(refused *apierror.Error) string {
	switch {
	case errors.Is(refused, apierror.WrongCode):
		return "wrong-key"
	case errors.Is(refused, apierror.RateLimited):
		return "too-many"
	}
	return "failed"
}
