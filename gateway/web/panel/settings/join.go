package settings

import (
	"context"
	"net/http"
	"net/url"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const joinPath = "/dolacz"

// joinScreen has one form, which fills the application in.
func (d *draft) joinScreen(application *directoryv1.Application) *screen {
	service, hours := new(directoryv1.Service), usualHours()
	week := d.Section("days", d.week("", "hours", hours)...)
	week.Title = d.Word("form.week")
	f := d.Form("join",
		d.Section("business", d.profile()...),
		d.Section("first-service", locate(d.serviceBasics(service), "services", 0)...),
		week,
		d.Section("owner",
			d.Text("ownerName", &application.OwnerName).As("text", "name"),
			d.Text("ownerPhone", &application.OwnerPhone).As("tel", "tel"),
		),
	)
	f.AfterRead(func() {
		b := d.business
		service.Id = catalogfile.FreeID(b.GetServices(), service.GetName())
		b.Services = append(b.Services, service)
		b.Language = d.Language
		application.Business = b
		if proto.Size(hours) > 0 { // a business that never opens is a mistake here
			b.Hours = hours
		}
	})
	return &screen{Title: d.Word("join.title"), Lead: d.Word("join.lead"), Forms: []*form.Form{f}}
}

func (s *server) showJoin(w http.ResponseWriter, r *http.Request) {
	if r.URL.Query().Has("sent") {
		s.writePublic(w, r, http.StatusOK, "thanks", r.URL.Query().Get("sent") == "mailed")
		return
	}
	d := s.draft(new(directoryv1.Business), page.Language(r))
	s.writePublic(w, r, http.StatusOK, "join", d.joinScreen(new(directoryv1.Application)))
}

func (s *server) join(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := s.auth.Middleware.Enter(r)
	defer cancel()
	r.Body = http.MaxBytesReader(w, r.Body, middleware.MaxBody)
	if err := r.ParseForm(); err != nil {
		s.auth.Shell.Fail(w, r, http.StatusBadRequest)
		return
	}
	d := s.draft(new(directoryv1.Business), page.Language(r))
	result := s.apply(ctx, d, r.PostForm)
	if result.refusal != nil {
		s.writePublic(w, r, result.status, "join", result.refusal)
		return
	}
	sent := "?sent"
	if result.mailed {
		sent = "?sent=mailed"
	}
	http.Redirect(w, r, joinPath+sent+"&lang="+url.QueryEscape(d.Language), http.StatusSeeOther)
}

// joinResult is what came of an application.
type joinResult struct {
	// refusal is the screen that says why it was not stored, or nil if it was.
	refusal *screen
	status  int
	// mailed is set where the applicant is mailed a receipt.
	mailed bool
}

// apply sends an application.
func (s *server) apply(ctx context.Context, d *draft, posted url.Values) joinResult {
	application := new(directoryv1.Application)
	shown := d.joinScreen(application)
	f := shown.form("join")
	f.Read(posted)
	if f.Input("town").Error != "" { // the directory does not check for a mistyped town, and would store it
		return joinResult{refusal: shown, status: http.StatusUnprocessableEntity}
	}
	answer, err := s.auth.Owners.Apply(ctx, &directoryv1.ApplyRequest{Application: application})
	if err != nil {
		status := apierror.Settle(ctx, "join", err).Status
		shown.Note = d.Word("join.failed")
		if status == http.StatusTooManyRequests {
			shown.Note = d.Word("join.too-many")
		}
		return joinResult{refusal: shown, status: status}
	}
	d.showFaults([]*form.Form{f}, answer.GetFaults())
	if f.Refused() {
		return joinResult{refusal: shown, status: http.StatusUnprocessableEntity}
	}
	return joinResult{mailed: answer.GetMailed()}
}

func (s *server) writePublic(w http.ResponseWriter, r *http.Request, status int, name string, shown any) {
	if err := s.pages.Write(w, r, status, name, page.View{Data: shown}); err != nil {
		s.auth.Shell.Fail(w, r, apierror.Settle(r.Context(), "join", err).Status)
	}
}
