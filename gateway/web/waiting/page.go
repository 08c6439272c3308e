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

// pages serves /w/TOKEN. It needs no JavaScript and no cookie. Opening the mailed
// link, which alone has the key, proves the address. Only a POST ends a wait.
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
	failure := p.act(ctx, r, token)
	opened, err := p.Waiting.GetWait(ctx, &waitingv1.GetWaitRequest{Token: token})
	if err != nil {
		return err
	}
	v, status := p.newView(r, opened), http.StatusOK
	if failure != nil {
		refused := apierror.Settle(ctx, "/w/", failure)
		v.Problem, status = problemOf(refused), refused.Status
	} else if r.Method == http.MethodPost {
		http.Redirect(w, r, v.Here, http.StatusSeeOther) //nolint:gosec // the path is the stored one, and the language a known one
		return nil
	}
	return p.set.Write(w, r, status, "wait", page.View{Language: v.Language, Data: v})
}

// act makes the change that a request asks for, if any.
func (p *pages) act(ctx context.Context, r *http.Request, token string) (err error) {
	key := form.Clean(r.URL.Query().Get("key"))
	switch {
	case r.Method == http.MethodGet && key != "":
		_, err = p.Waiting.ProveWait(ctx, &waitingv1.ProveWaitRequest{Token: token, Key: key})
	case r.Method == http.MethodPost && r.PostFormValue("action") == "end":
		_, err = p.Waiting.EndWait(ctx, &waitingv1.EndWaitRequest{Token: token})
	case r.Method == http.MethodPost:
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
