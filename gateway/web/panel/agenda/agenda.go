// Package agenda has an owner's daily pages: the day and the week, each entry
// with what can be done to it, the results, and the calendar feed.
package agenda

import (
	"embed"
	"net/http"
	"strings"
	"time"

	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

//go:embed templates/* words static
var files embed.FS

type server struct {
	gate   *owner.Gate
	ledger ledgerv1.AgendaServiceClient
	pages  *page.Set
}

// Mount adds the pages and the feeds to mux.
func Mount(mux *http.ServeMux, gate *owner.Gate, ledger ledgerv1.AgendaServiceClient) error {
	pages, err := gate.Shell.Load(files)
	s := &server{gate, ledger, pages}
	for path, serve := range map[string]func(*call) error{
		"/panel":            (*call).board,
		"/panel/{$}":        (*call).board,
		"/panel/new":        (*call).newVisit,
		"/panel/block":      (*call).newBlock,
		"/panel/entry/{id}": (*call).entry,
		"/panel/phones":     (*call).phones,
		"/panel/feed":       (*call).feedSettings,
		"/panel/results":    (*call).results,
	} {
		gate.Handle(mux, path, func(w http.ResponseWriter, r *http.Request, visit *owner.Visit) error {
			return serve(&call{s, visit, w, r})
		})
	}
	mux.HandleFunc("GET /feed/{file}", s.feed)
	return err
}

// call is one request of a signed-in owner.
type call struct {
	*server
	*owner.Visit
	w http.ResponseWriter
	r *http.Request
}

func (c *call) posted() bool { return c.r.Method == http.MethodPost }

// typed is a value of the form or the address.
func (c *call) typed(name string) string {
	return strings.TrimSpace(strings.ToValidUTF8(c.r.Form.Get(name), ""))
}

func (c *call) show(status int, name string, data any) error {
	return c.Write(c.w, c.r, c.pages, status, name, data)
}

func (c *call) goTo(path string) error {
	http.Redirect(c.w, c.r, path, http.StatusSeeOther)
	return nil
}

func (c *call) zone() *time.Location { return c.Listing.Schedule.Zone }

func (c *call) today() schedule.Date { return schedule.DateOf(time.Now().In(c.zone())) }

// date is the day that was asked for, or else today.
func (c *call) date() schedule.Date {
	if date, err := schedule.ParseDate(c.typed("date")); err == nil {
		return date
	}
	return c.today()
}

func (c *call) clock(instant int64) string { return time.Unix(instant, 0).In(c.zone()).Format("15:04") }

func (c *call) hosted() bool { return c.Listing.Agent == nil }

// spanOf is the time of an entry, without its buffer.
func spanOf(entry *ledgerv1.Entry) schedule.Span {
	start, _ := time.Parse(time.RFC3339, entry.GetVisit().GetStart()) // the ledger wrote both
	end, _ := time.Parse(time.RFC3339, entry.GetVisit().GetEnd())
	return schedule.Span{Start: start.Unix(), End: end.Unix()}
}

// kindOf is "block", or else a visit's "held", "confirmed", "no-show" or "gone".
func kindOf(entry *ledgerv1.Entry) string {
	switch status := entry.GetHold().GetStatus(); {
	case status == ledgerv1.HoldStatus_HOLD_STATUS_HELD:
		return "held"
	case status != ledgerv1.HoldStatus_HOLD_STATUS_CONFIRMED:
		return "gone"
	case entry.GetKind() == ledgerv1.EntryKind_ENTRY_KIND_BLOCK:
		return "block"
	case entry.GetNoShow():
		return "no-show"
	default:
		return "confirmed"
	}
}

func dayOf(entry *ledgerv1.Entry) string { return entry.GetVisit().GetStart()[:len(time.DateOnly)] }
