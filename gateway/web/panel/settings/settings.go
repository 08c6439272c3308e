// Package settings has the forms in which an owner edits their business, and
// the one in which a new business applies. The directory judges them all.
package settings

import (
	"embed"
	"net/http"
	"strconv"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

//go:embed templates/* words static
var files embed.FS

type server struct {
	auth   *owner.Auth
	ledger *owner.Ledger
	lex    *lexicon.Lexicon
	pages  *page.Set
}

// Mount adds the pages to mux.
func Mount(mux *http.ServeMux, auth *owner.Auth, ledger *owner.Ledger, lex *lexicon.Lexicon) error {
	pages, err := auth.Shell.Load(files)
	s := &server{auth, ledger, lex, pages}
	for path, build := range map[string]func(*draft) *screen{
		servicesPath:                  (*draft).servicesScreen,
		servicesPath + "/add":         (*draft).addServiceScreen,
		servicesPath + "/{item}/edit": (*draft).editServiceScreen,
		staffPath:                     (*draft).staffScreen,
		staffPath + "/add":            (*draft).addPersonScreen,
		staffPath + "/{item}/edit":    (*draft).editPersonScreen,
		"/panel/hours":                (*draft).hoursScreen,
		"/panel/business":             (*draft).businessScreen,
	} {
		auth.Handle(mux, path, func(w http.ResponseWriter, r *http.Request, req *owner.Request) error {
			return s.serve(w, r, req, build)
		})
	}
	mux.HandleFunc("GET "+joinPath, s.showJoin)
	mux.HandleFunc("POST "+joinPath, s.join)
	return err
}

func (s *server) draft(business *directoryv1.Business, language string) *draft {
	return &draft{Builder: form.Builder{Pages: s.pages, Language: language}, business: business, lex: s.lex}
}

// serve shows a screen, and saves the form that was posted to it.
func (s *server) serve(w http.ResponseWriter, r *http.Request, req *owner.Request, build func(*draft) *screen) error {
	stored, err := s.auth.Owners.GetBusiness(r.Context(), &directoryv1.GetBusinessRequest{Business: req.Business})
	if err != nil {
		return err
	}
	d := s.draft(proto.CloneOf(stored.GetBusiness()), req.Language)
	d.listing = req.Listing
	d.item, d.neverListedStaff = r.PathValue("item"), stored.GetNeverListedStaff()
	shown, status := build(d), http.StatusOK
	if shown == nil {
		return apierror.NotFound
	}
	if d.err != nil {
		return d.err
	}
	shown.Revision = stored.GetRevision()
	switch posted := shown.pressed(r.PostForm); {
	case r.Method == http.MethodPost && posted == nil:
		return apierror.InvalidInput
	case r.Method == http.MethodPost:
		if err := s.save(r, d, posted); err != nil {
			return err
		}
		if !posted.Refused() {
			http.Redirect(w, r, shown.after(r.URL.Path)+"?saved", http.StatusSeeOther)
			return nil
		}
		status = http.StatusUnprocessableEntity
	case r.URL.Query().Has("saved"):
		shown.Notice = d.Word("saved")
	}
	return req.Write(w, r, s.pages, status, "settings", shown)
}

// save stores the draft with the form applied, or else leaves the form refused.
func (s *server) save(r *http.Request, d *draft, posted *form.Form) error {
	posted.Read(r.PostForm)
	revision, _ := strconv.ParseInt(r.PostForm.Get("revision"), 10, 64) // no business has revision 0, so a bad one is stale
	answer, err := s.auth.Owners.UpdateBusiness(r.Context(), &directoryv1.UpdateBusinessRequest{
		Business: d.business, Revision: revision,
		RenewWebhookSecret: d.renewWebhook, RenewAgentSecret: d.renewAgent,
		ValidateOnly: posted.Refused(), // so that the owner sees all the errors at once
	})
	if err != nil {
		return err
	}
	if answer.GetStale() {
		posted.AddProblem(d.Word("problem.stale"))
		return nil
	}
	d.showFaults(posted, answer.GetFaults())
	if !posted.Refused() {
		_ = s.auth.Market.Refresh(r.Context()) // if this fails, the replica still follows in a moment
	}
	return nil
}
