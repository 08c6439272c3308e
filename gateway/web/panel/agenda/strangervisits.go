package agenda

import (
	"html/template"
	"math"
	"net/http"
	"time"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/gateway/web/panel/told"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// periodForm chooses visits by their days, and by how lately they were booked.
func (c *request) periodForm() *form.Form {
	b := c.inputs()
	choices := []form.Option{{Label: b.Word("booked.any")}}
	for _, within := range []string{"1h", "24h", "168h"} {
		choices = append(choices, form.Option{Value: within, Label: b.Word("booked." + within)})
	}
	f := form.Of(b.Input("date", "first", c.Today().String()), b.Input("date", "last"), b.Options("select", "booked", choices))
	f.Fill(c.R.URL.Query())
	return f
}

// readPeriod marks any input that it cannot read. Without a last day, the period has no end.
func (c *request) readPeriod(f *form.Form) *ledgerv1.ListStrangersRequest {
	period := &ledgerv1.ListStrangersRequest{Business: c.Business, To: math.MaxInt64}
	first, err := schedule.ParseDate(f.Value("first"))
	if err != nil {
		f.Input("first").Refuse()
	}
	period.From = schedule.NewDay(c.Zone(), first).Span().Start
	if typed := f.Value("last"); typed != "" {
		last, err := schedule.ParseDate(typed)
		if err != nil || last < first {
			f.Input("last").Refuse()
		}
		period.To = schedule.NewDay(c.Zone(), last).Span().End
	}
	if chosen := f.Value("booked"); chosen != "" {
		within, err := time.ParseDuration(chosen)
		if err != nil || within <= 0 {
			f.Input("booked").Refuse()
		}
		period.BookedSince = max(time.Now().Add(-within).Unix(), 0)
	}
	return period
}

// strangerVisits lists a period's visits of strangers, and asks whether to cancel them.
// Only those on the list are then cancelled, so never one that was booked meanwhile.
func (c *request) strangerVisits() error {
	if c.Posted() {
		return c.cancelStrangers()
	}
	f := c.periodForm()
	period := c.readPeriod(f)
	if f.Refused() {
		return c.Show(statusOf(f), "strangervisits", map[string]any{"Period": f, "Visits": nil})
	}
	listed, err := c.ledger.Strangers.ListStrangers(c.R.Context(), period)
	if err != nil {
		return err
	}
	return c.Show(http.StatusOK, "strangervisits", map[string]any{"Period": f, "Visits": c.cards(listed.GetEntries()), "More": listed.GetMore()})
}

// cancelStrangers answers with the result itself, which is too long for a redirect. Sending it again changes nothing.
func (c *request) cancelStrangers() error {
	done, err := c.ledger.Strangers.CancelStrangers(c.R.Context(), &ledgerv1.CancelStrangersRequest{Business: c.Business, Entries: c.R.PostForm["entry"]})
	if err != nil {
		return err
	}
	var notices []template.HTML
	for _, entry := range done.GetCancelled() {
		notices = append(notices, told.Notice(c.Language, entry, true))
	}
	return c.Show(http.StatusOK, "strangerscancelled", map[string]any{
		"Cancelled": notices, "Remaining": c.cards(done.GetRemaining()), "Earlier": c.cards(done.GetAlreadyCancelled()),
	})
}
