// Package settings has the forms in which an owner edits their business, and
// the one in which a new business applies. The catalogue's own rules judge them all.
package settings

import (
	"embed"
	"net/http"
	"strconv"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

//go:embed templates/* words static
var files embed.FS

type server struct {
	gate  *owner.Gate
	lex   *lexicon.Lexicon
	pages *page.Set
}

// Mount adds the pages to mux.
func Mount(mux *http.ServeMux, gate *owner.Gate, lex *lexicon.Lexicon) error {
	pages, err := gate.Shell.Load(files)
	s := &server{gate, lex, pages}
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
		gate.Handle(mux, path, func(w http.ResponseWriter, r *http.Request, visit *owner.Visit) error {
			return s.serve(w, r, visit, build)
		})
	}
	mux.HandleFunc("GET "+joinPath, s.showJoin)
	mux.HandleFunc("POST "+joinPath, s.join)
	return err
}

func (s *server) draft(business *directoryv1.Business, language string) *draft {
	return &draft{business: business, language: language, pages: s.pages, lex: s.lex}
}

// serve shows a screen, and saves the form that was posted to it.
func (s *server) serve(w http.ResponseWriter, r *http.Request, visit *owner.Visit, build func(*draft) *screen) error {
	stored, err := s.gate.Owners.GetBusiness(r.Context(), &directoryv1.GetBusinessRequest{Business: visit.Business})
	if err != nil {
		return err
	}
	d := s.draft(proto.CloneOf(stored.GetBusiness()), visit.Language)
	d.item = r.PathValue("item")
	shown, status := build(d), http.StatusOK
	if shown == nil {
		return apierror.NotFound
	}
	shown.Revision = stored.GetRevision()
	switch posted := shown.form(r.PostForm.Get("form")); {
	case r.Method == http.MethodPost && posted == nil:
		return apierror.InvalidInput
	case r.Method == http.MethodPost:
		if err := s.save(r, d, posted, stored.GetRevision()); err != nil {
			return err
		}
		if !posted.Refused() {
			http.Redirect(w, r, shown.after(r.URL.Path)+"?saved", http.StatusSeeOther)
			return nil
		}
		status = http.StatusUnprocessableEntity
	case r.URL.Query().Has("saved"):
		shown.Notice = d.say("saved")
	}
	return visit.Write(w, r, s.pages, status, "settings", shown)
}

// save stores the draft with the form applied, or else leaves the form refused.
func (s *server) save(r *http.Request, d *draft, posted *form, revision int64) error {
	if posted.take(r.PostForm); r.PostForm.Get("revision") != strconv.FormatInt(revision, 10) {
		posted.object(d.say("problem.stale"))
	}
	_, faults := catalogfile.Accept(s.lex, proto.CloneOf(d.business))
	if posted.blame(d, faults); posted.Refused() {
		return nil
	}
	answer, err := s.gate.Owners.UpdateBusiness(r.Context(), &directoryv1.UpdateBusinessRequest{Business: d.business, Revision: revision})
	if len(answer.GetFaults()) > 0 {
		posted.object(d.say("problem.stale"))
	}
	if err != nil || posted.Refused() {
		return err
	}
	_ = s.gate.Market.Refresh(r.Context()) // it follows in a moment anyway
	return nil
}
