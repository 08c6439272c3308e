// Package booking serves a customer's private page, /b/TOKEN. It needs no
// JavaScript and no cookie, and a GET changes nothing.
package booking

import (
	"context"
	"embed"
	"errors"
	"net/http"
	"strings"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/replica"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

//go:embed templates/* words static
var files embed.FS

// Config is what the page works with. The clients are behind the stack's guard.
type Config struct {
	Middleware *middleware.Stack
	Shell      *page.Shell
	Market     *replica.Replica
	Links      ledgerv1.LinkServiceClient
	Ledger     ledgerv1.LedgerServiceClient
	Ratings    ledgerv1.RatingServiceClient
}

type pages struct {
	Config
	set *page.Set
}

// Mount adds the page and its calendar file to mux.
func Mount(mux *http.ServeMux, config Config) error {
	set, err := config.Shell.Load(files)
	private := page.Private(&pages{config, set})
	mux.Handle("GET /b/{token}", private)
	mux.Handle("POST /b/{token}", private)
	return err
}

func (p *pages) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	ctx, leave := p.Middleware.Enter(r)
	defer leave()
	r.Body = http.MaxBytesReader(w, r.Body, middleware.MaxBody)
	if err := p.serve(ctx, w, r); err != nil {
		refused := apierror.Settle(ctx, "/b/", err)
		if errors.Is(refused, apierror.InvalidInput) { // the token cannot be one
			refused = apierror.NotFound
		}
		middleware.SetRetryAfter(w.Header(), refused)
		p.Shell.Fail(w, r, refused.Status)
	}
}

func (p *pages) serve(ctx context.Context, w http.ResponseWriter, r *http.Request) error {
	token, wantsFile := strings.CutSuffix(strings.ToValidUTF8(r.PathValue("token"), "?"), ".ics")
	opened, err := p.Links.OpenLink(ctx, &ledgerv1.OpenLinkRequest{Token: token})
	if err != nil {
		return err
	}
	if wantsFile {
		w.Header().Set("Content-Type", "text/calendar; charset=utf-8")
		w.Header().Set("Content-Disposition", `attachment; filename="booking.ics"`)
		w.WriteHeader(http.StatusOK)
		_, _ = w.Write(opened.GetCalendar()) // fails only if the client has left
		return nil
	}
	v := p.newView(r, token, opened)
	if r.Method == http.MethodPost {
		action := r.PostFormValue("action")
		if isDone := p.post(ctx, action, v); isDone {
			http.Redirect(w, r, "/b/"+token+"?lang="+v.Language+"&done="+action, http.StatusSeeOther) //nolint:gosec // the token and the action are known ones
			return nil
		}
	}
	if v.Step == "move" {
		v.times, err = p.Links.ListStarts(ctx, &ledgerv1.ListStartsRequest{Token: token, Date: v.Date})
		if err != nil {
			v.explain("move", apierror.Settle(ctx, "/b/", err))
		}
	}
	p.loadRating(ctx, v)
	return p.set.Write(w, r, v.status, "booking", page.View{Language: v.Language, Data: v})
}

// post takes a form's action. It reports whether a redirect can show the outcome; if not, the view shows it.
func (p *pages) post(ctx context.Context, action string, v *view) (isDone bool) {
	if v.isStaleAction(action) {
		v.status, v.Problem, v.Step = http.StatusConflict, "changed", ""
		return false
	}
	err := p.act(ctx, action, v)
	if err == nil {
		return action != "edit" && v.Proof == "" // a redirect would lose what the page must carry
	}
	refused := apierror.Settle(ctx, "/b/", err)
	if mayFollowChange(refused) {
		_ = p.reopen(ctx, v) // or else the page's script finds the page outdated
	}
	if errors.Is(refused, apierror.AgentUnavailable) && v.State == "pending" {
		return true // the hub keeps asking, and the page follows
	}
	v.explain(action, refused)
	return false
}

// mayFollowChange holds unless a refusal is known to leave the booking as it was.
func mayFollowChange(refused *apierror.Error) bool {
	return oneOf(refused.Reason, apierror.InvalidInput.Reason, apierror.CodeRequired.Reason, apierror.WrongCode.Reason, apierror.RateLimited.Reason) == ""
}

// reopen brings the view up to date with the ledger, and keeps what was typed.
func (p *pages) reopen(ctx context.Context, v *view) error {
	opened, err := p.Links.OpenLink(ctx, &ledgerv1.OpenLinkRequest{Token: v.Token})
	if err != nil {
		return err
	}
	latest := p.newView(v.request, v.Token, opened)
	latest.Form, latest.Code, latest.Rating = v.Form, v.Code, v.Rating
	*v = *latest
	return nil
}

func (p *pages) act(ctx context.Context, action string, v *view) (err error) {
	session, hold := v.opened.GetSession(), v.Hold.GetId()
	switch action {
	case "confirm":
		err = p.confirm(ctx, v)
	case "edit":
		v.Form.Read(v.request.PostForm)
		v.Code.Asking = false
	case "cancel":
		_, err = p.Ledger.Cancel(ctx, &ledgerv1.CancelRequest{Session: session, Hold: hold})
	case "move":
		_, err = p.Links.MoveTo(ctx, &ledgerv1.MoveToRequest{Token: v.Token, Start: form.Clean(v.request.PostFormValue("start"))})
	case "rate":
		err = p.rate(ctx, v)
	case "erase":
		_, err = p.Links.Erase(ctx, &ledgerv1.EraseRequest{Token: v.Token})
	default:
		err = apierror.InvalidInput
	}
	return err
}
