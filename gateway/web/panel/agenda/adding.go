package agenda

import (
	"net/url"
	"slices"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/ids"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// newVisit enters a phone booking, a walk-in or a series.
func (c *request) newVisit() error {
	if !c.IsHosted() {
		return apierror.NotSupported
	}
	key := c.inputs().Input("hidden", "key", ids.New())
	inputs := slices.Concat(c.serviceInputs(nil), c.customerInputs(nil), c.recurrenceInputs(), []*form.Input{key})
	f := c.timeForm("staff.any", c.Today().String(), "", inputs...)
	if c.isSaving() {
		var entered *ledgerv1.EnterResponse
		err := f.submitAt(func(start int64) (err error) {
			entered, err = c.ledger.Agenda.Enter(c.R.Context(), c.enterRequest(f, start))
			return err
		})
		if err != nil {
			return err
		}
		f.Warnings = c.warnings(entered.GetWarnings())
		if f.isDone() {
			id := entered.GetEntry().GetHold().GetId()
			return c.showDone(id, url.Values{"done": {"add"}, "told": {id}})
		}
	}
	c.listFree(f, &ledgerv1.ListFreeRequest{Service: f.Value("service"), MoreServices: f.moreServices(), People: f.number("people")})
	return c.Show(f.status(), "visit", f)
}

func (c *request) recurrenceInputs() []*form.Input {
	b := c.inputs()
	choices := []form.Option{{Label: b.Word("repeat.never")}, {Value: "1", Label: b.Word("repeat.weekly")}, {Value: "2", Label: b.Word("repeat.fortnightly")}}
	return []*form.Input{
		b.Options("select", "weeks", choices).For("recurrence.every_weeks"),
		c.numberInput("count", "4").For("recurrence.count"),
		b.Checkbox("daysOff", false),
	}
}

func (c *request) enterRequest(f *entryForm, start int64) *ledgerv1.EnterRequest {
	request := &ledgerv1.EnterRequest{
		Business: c.Business, OnlyStaff: c.OnlyStaff, Key: f.Value("key"), Caution: c.caution(),
		Service: f.Value("service"), MoreServices: f.moreServices(), People: f.number("people"), Staff: f.Value("staff"), Start: start,
		Contact: form.Contact(f.Form), Note: f.Value("note"), Address: f.Value("address"),
	}
	if f.Value("weeks") != "" {
		request.Recurrence = &ledgerv1.Recurrence{EveryWeeks: f.number("weeks"), Count: f.number("count"), OnDaysOff: f.Input("daysOff").Ticked()}
	}
	return request
}
