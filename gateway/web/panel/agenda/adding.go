package agenda

import (
	"cmp"
	"time"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/gateway/web/panel/entries"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/ids"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// newVisit enters a phone booking or a walk-in.
func (c *request) newVisit() error {
	b, services := c.inputs(), c.services()
	f := c.timeForm("staff.any", c.Today().String(), "",
		b.Input("hidden", "key", ids.New()),
		b.Options("select", "service", services, services[0].Value),
		b.Input("text", "name").For("contact.name"),
		b.Input("tel", "phone").For("contact.phone"),
		b.Input("email", "email").For("contact.email"),
		b.Input("textarea", "note"),
	)
	return c.adding(f, "visit", func() (*ledgerv1.Entry, error) {
		start := f.instant("time")
		if f.Refused() {
			return nil, nil
		}
		added, err := c.ledger.Agenda.Enter(c.R.Context(), &ledgerv1.EnterRequest{
			Business: c.Business, OnlyStaff: c.OnlyStaff, Key: f.Value("key"), Service: f.Value("service"), Staff: f.Value("staff"), Start: start, Note: f.Value("note"),
			Contact: form.Contact(f.Form),
		})
		return added.GetEntry(), err
	})
}

// newBlock keeps some of one person's time free.
func (c *request) newBlock() error {
	b := c.inputs()
	f := c.timeForm("staff.choose", c.Today().String(), "",
		b.Input("hidden", "key", ids.New()),
		b.Input("time", "until").For("end"),
		b.Input("textarea", "note"),
	)
	return c.adding(f, "block", func() (*ledgerv1.Entry, error) {
		start, end, staff := f.instant("time"), f.instant("until"), f.Value("staff")
		if f.Refused() {
			return nil, nil
		}
		if end < start { // past midnight
			end = time.Unix(end, 0).In(c.Zone()).AddDate(0, 0, 1).Unix()
		}
		if !f.HasStaff {
			staff = cmp.Or(c.OnlyStaff, c.Listing.Schedule.Staff[0].ID)
		}
		added, err := c.ledger.Agenda.BlockTime(c.R.Context(), &ledgerv1.BlockTimeRequest{
			Business: c.Business, OnlyStaff: c.OnlyStaff, Key: f.Value("key"), Staff: staff, Start: start, End: end, Note: f.Value("note"),
		})
		return added.GetEntry(), err
	})
}

// adding shows a form until add has made an entry of it, and then that entry's day.
func (c *request) adding(f *timeForm, name string, add func() (*ledgerv1.Entry, error)) error {
	if !c.IsHosted() {
		return apierror.NotSupported
	}
	if c.Posted() && c.Param("action") != "look" {
		entry, err := add()
		if err := f.ShowError(err); err != nil {
			return err
		}
		if !f.Refused() {
			return c.Redirect("/panel?date=" + entries.DayOf(entry))
		}
	}
	if service := f.Value("service"); service != "" {
		f.Free = c.freeStarts(f, service, nil)
	}
	return c.Show(f.status(), name, f)
}
