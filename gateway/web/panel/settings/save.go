package settings

import (
	"context"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// maxAttempts is how often a post is merged with the business before a run of other edits counts as a conflict.
const maxAttempts = 10

const strandedPath = "/panel/stranded"

// outcome is what came of one attempt to save a post.
type outcome int

const (
	saved outcome = iota
	// repeated is a post whose change had already been made.
	repeated
	refused
	// overtaken is an attempt that another edit got in front of.
	overtaken
)

// save applies a post to the business as it is now, and answers it.
func (s *server) save(w http.ResponseWriter, r *http.Request, req *owner.Request, build func(*draft) *screen) error {
	strandedBefore := s.strandedVisits(r.Context(), req.Business)
	for attempt := 1; ; attempt++ {
		e, err := s.open(r, req, build)
		if err != nil {
			return err
		}
		result, err := s.store(r.Context(), e, r.PostForm)
		switch {
		case err != nil:
			return err
		case result == overtaken && attempt < maxAttempts:
			continue
		case result == overtaken || result == refused:
			e.keepTyped(r.PostForm)
			return req.Write(w, r, s.pages, http.StatusUnprocessableEntity, "settings", e.screen)
		case result == repeated && e.isLate(r.PostForm): // the first post's answer was never seen
			strandedBefore = nil
		}
		_ = s.auth.Market.Refresh(r.Context()) // if this fails, the replica still follows in a moment
		next := e.nextPath(r.URL.Path)
		if s.hasStrandedMore(r.Context(), req.Business, strandedBefore) {
			next = strandedPath
		}
		http.Redirect(w, r, next+"?saved", http.StatusSeeOther) //nolint:gosec // it is one of the panel's own routes
		return nil
	}
}

// store makes one attempt. Unless it succeeds, the screen's forms say why.
func (s *server) store(ctx context.Context, e *edit, posted url.Values) (outcome, error) {
	name := posted.Get("form")
	isGone := e.screen == nil || name != "" && e.screen.form(name) == nil
	switch {
	case isGone && removesItself(name) && e.isLate(posted):
		return repeated, nil
	case e.screen == nil:
		return refused, apierror.NotFound
	case isGone:
		return refused, apierror.InvalidInput
	}
	e.apply(posted)
	if len(e.applied) == 0 {
		return refused, apierror.InvalidInput
	}
	if e.isRepeat(posted) {
		return repeated, nil
	}
	e.refuseStale(posted)
	return s.update(ctx, e)
}

func (s *server) update(ctx context.Context, e *edit) (outcome, error) {
	answer, err := s.auth.Owners.UpdateBusiness(ctx, &directoryv1.UpdateBusinessRequest{
		Business:           proto.CloneOf(e.business), // a message that was sent is never changed, and a refused draft is
		Revision:           e.stored.GetRevision(),
		RenewWebhookSecret: e.renewWebhook, RenewAgentSecret: e.renewAgent,
		ValidateOnly: e.refused(), // so that the owner sees all the errors at once
	})
	if err != nil {
		return refused, err
	}
	if answer.GetStale() {
		e.applied[0].AddProblem(e.Word("problem.stale"))
		return overtaken, nil
	}
	e.showFaults(e.applied, answer.GetFaults())
	if e.refused() {
		return refused, nil
	}
	return saved, nil
}

// removesItself reports whether a form is no longer there once it has been saved.
func removesItself(form string) bool { return strings.HasPrefix(form, "remove-") || form == leaveAgent }

// nextPath is where a saved post leads. An item's main form, and its removal, lead back to the list.
func (e *edit) nextPath(current string) string {
	if e.screen == nil {
		list, _, _ := strings.Cut(current, "/"+e.item+"/"+path.Base(current))
		return list
	}
	leaves := len(e.applied) == 1 && (e.applied[0] == e.screen.Forms[0] || e.applied[0].Dangerous)
	if leaves && e.screen.Back.Address != "" {
		return e.screen.Back.Address
	}
	return current
}

// strandedVisits is empty if the ledger cannot say. The edit is saved all the same, and the agenda warns of them later.
func (s *server) strandedVisits(ctx context.Context, business string) []string {
	answer, _ := s.ledger.Stranded.CountStranded(ctx, &ledgerv1.CountStrandedRequest{Business: business})
	return answer.GetEntries()
}

func (s *server) hasStrandedMore(ctx context.Context, business string, before []string) bool {
	isNew := func(entry string) bool { return !slices.Contains(before, entry) }
	return slices.ContainsFunc(s.strandedVisits(ctx, business), isNew)
}
