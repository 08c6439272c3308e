// Package settings has the forms in which an owner edits their business, and
// the one in which a new business applies. The directory judges them all.
package settings

import (
	"embed"
	"maps"
	"net/http"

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
	screens := map[string]func(*draft) *screen{
		staffPath:                  (*draft).staffScreen,
		staffPath + "/add":         (*draft).addPersonScreen,
		staffPath + "/{item}/edit": (*draft).editPersonScreen,
		"/panel/hours":             (*draft).hoursScreen,
		"/panel/business":          (*draft).businessScreen,
	}
	maps.Copy(screens, serviceScreens())
	for path, build := range screens {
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

// serve shows a screen, or saves what was posted to it.
func (s *server) serve(w http.ResponseWriter, r *http.Request, req *owner.Request, build func(*draft) *screen) error {
	if r.Method == http.MethodPost {
		return s.save(w, r, req, build)
	}
	e, err := s.open(r, req, build)
	if err != nil {
		return err
	}
	if e.screen == nil {
		return apierror.NotFound
	}
	if r.URL.Query().Has("saved") {
		e.screen.Notice = e.Word("saved")
	}
	return req.Write(w, r, s.pages, http.StatusOK, "settings", e.screen)
}

// open fills a screen in from the business as it is stored now.
func (s *server) open(r *http.Request, req *owner.Request, build func(*draft) *screen) (*edit, error) {
	stored, err := s.auth.Owners.GetBusiness(r.Context(), &directoryv1.GetBusinessRequest{Business: req.Business})
	if err != nil {
		return nil, err
	}
	d := s.draft(proto.CloneOf(stored.GetBusiness()), req.Language)
	d.listing, d.today = req.Listing, req.Today()
	d.item, d.neverListedStaff = r.PathValue("item"), stored.GetNeverListedStaff()
	shown := build(d)
	if shown != nil {
		shown.Revision, shown.Listed = stored.GetRevision(), len(itemsOf(stored.GetBusiness()))
		shown.seen = digestsOf(shown.Forms)
	}
	return &edit{draft: d, stored: stored, screen: shown, conflicts: map[*form.Input]string{}}, d.err
}
