package settings

import (
	"context"
	"net/http"
	"net/url"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const joinPath = "/dolacz"

// joinScreen has one form, which fills the application in.
func (d *draft) joinScreen(application *directoryv1.Application) *screen {
	service, hours := new(directoryv1.Service), usualHours()
	week := d.section("days", d.week("hours", hours)...)
	week.Title = d.say("form.week")
	f := d.form("join",
		d.section("business", d.profile()...),
		d.section("first-service", locate(d.serviceBasics(service), "services", 0)...),
		week,
		d.section("owner",
			d.text("ownerName", &application.OwnerName).as("text", "name"),
			d.text("ownerPhone", &application.OwnerPhone).as("tel", "tel"),
		),
	)
	f.then(func() {
		b := d.business
		service.Id = freeID(b.GetServices(), service.GetName())
		b.Services, b.Language, application.Business = append(b.Services, service), d.language, b
		if proto.Size(hours) > 0 { // a business that never opens is a mistake here
			b.Hours = hours
		}
	})
	return &screen{Title: d.say("join.title"), Lead: d.say("join.lead"), Forms: []*form{f}}
}

func (s *server) showJoin(w http.ResponseWriter, r *http.Request) {
	if r.URL.Query().Has("sent") {
		s.writePublic(w, r, http.StatusOK, "thanks", nil)
		return
	}
	d := s.draft(new(directoryv1.Business), page.Language(r))
	s.writePublic(w, r, http.StatusOK, "join", d.joinScreen(new(directoryv1.Application)))
}

func (s *server) join(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := s.gate.Middleware.Enter(r)
	defer cancel()
	r.Body = http.MaxBytesReader(w, r.Body, middleware.MaxBody)
	if err := r.ParseForm(); err != nil {
		s.gate.Shell.Fail(w, r, http.StatusBadRequest)
		return
	}
	d := s.draft(new(directoryv1.Business), page.Language(r))
	if shown, status := s.apply(ctx, d, r.PostForm); shown != nil {
		s.writePublic(w, r, status, "join", shown)
		return
	}
	http.Redirect(w, r, joinPath+"?sent&lang="+url.QueryEscape(d.language), http.StatusSeeOther)
}

// apply sends an application. Unless that is stored, it returns the screen that says why.
func (s *server) apply(ctx context.Context, d *draft, posted url.Values) (*screen, int) {
	application := new(directoryv1.Application)
	shown := d.joinScreen(application)
	f := shown.form("join")
	f.take(posted)
	answer, err := s.gate.Owners.Apply(ctx, &directoryv1.ApplyRequest{Application: application})
	if err != nil {
		status := apierror.Settle(ctx, "join", err).Status
		if shown.Note = d.say("join.failed"); status == http.StatusTooManyRequests {
			shown.Note = d.say("join.too-many")
		}
		return shown, status
	}
	if f.blame(d, answer.GetFaults()); f.Refused() {
		return shown, http.StatusUnprocessableEntity
	}
	return nil, http.StatusOK
}

func (s *server) writePublic(w http.ResponseWriter, r *http.Request, status int, name string, shown *screen) {
	if err := s.pages.Write(w, r, status, name, page.View{Data: shown}); err != nil {
		s.gate.Shell.Fail(w, r, apierror.Settle(r.Context(), "join", err).Status)
	}
}
