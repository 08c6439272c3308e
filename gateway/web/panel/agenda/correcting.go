package agenda

import (
	"net/url"
	"slices"
	"strings"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

type correctionPage struct {
	card
	Form *entryForm
	// HasLater is set where more visits of its series follow.
	HasLater bool
	// Stored is what the inputs hold before anything is typed. It comes back with the form.
	Stored string
}

// correction changes a visit's customer, note, services, person, length or price.
func (c *request) correction() error {
	found, err := c.find(c.R.PathValue("id"))
	if err != nil {
		return err
	}
	p := &correctionPage{card: c.card(found.GetEntry())}
	if !c.isCorrectable(p.card) {
		return c.refuseCorrection(p.ID)
	}
	stored := valuesOf(slices.Concat(c.customerInputs(p.Entry), c.serviceInputs(p.Entry)))
	c.refreshUntouched(stored)
	p.Form, p.Stored = c.correctionForm(p.Entry), stored.Encode()
	if c.Posted() {
		corrected, err := c.ledger.Agenda.CorrectEntry(c.R.Context(), c.correctRequest(p))
		if err := p.Form.ShowError(err); err != nil {
			return err
		}
		p.Form.Warnings = c.warnings(corrected.GetWarnings())
		if p.Form.isDone() {
			return c.showDone(p.ID, correctionDone(p.ID, corrected))
		}
	}
	linked, err := c.linked(p.card)
	if err != nil {
		return err
	}
	p.HasLater = countLater(p.card, linked.GetSeries()) > 0
	return c.Show(p.Form.status(), "correct", p)
}

func valuesOf(inputs []*form.Input) url.Values {
	values := url.Values{}
	for _, in := range inputs {
		values.Set(in.Name, in.Value())
	}
	return values
}

// refreshUntouched gives the inputs that were sent as they had been shown the values that
// are stored now. So a form that was left open does not undo what has been corrected since.
func (c *request) refreshUntouched(stored url.Values) {
	shown, _ := url.ParseQuery(c.R.PostForm.Get("previous")) // an input that cannot be read counts as typed
	for name := range stored {
		if shown.Has(name) && c.Param(name) == shown.Get(name) {
			c.R.Form.Set(name, stored.Get(name))
		}
	}
}

func (c *request) isCorrectable(entry card) bool {
	return c.IsHosted() && (entry.Kind == "confirmed" || entry.Kind == "no-show") && entry.GetHold().GetContact() != nil
}

// refuseCorrection leads to the entry, which may have been cancelled since the form was opened.
func (c *request) refuseCorrection(id string) error {
	if !c.IsHosted() {
		return apierror.NotSupported
	}
	return c.showDone(id, url.Values{"done": {"uncorrectable"}})
}

func (c *request) correctionForm(entry *ledgerv1.Entry) *entryForm {
	b := c.inputs()
	price := b.Input("text", "price")
	price.Keyboard = "decimal"
	terms := []*form.Input{price, c.numberInput("minutes", ""), b.Checkbox("following", false)}
	return c.entryForm("staff.unchanged", slices.Concat(c.customerInputs(entry), c.serviceInputs(entry), terms)...)
}

func (c *request) correctRequest(p *correctionPage) *ledgerv1.CorrectEntryRequest {
	f := p.Form
	return &ledgerv1.CorrectEntryRequest{
		Business: c.Business, OnlyStaff: c.OnlyStaff, Entry: p.ID, Caution: c.caution(),
		Contact: form.Contact(f.Form), Note: f.Value("note"), Address: f.Value("address"), Following: f.Input("following").Ticked(),
		Services: append([]string{f.Value("service")}, f.moreServices()...), People: f.number("people"), Staff: f.Value("staff"),
		Minutes: f.number("minutes"), Price: strings.Replace(f.Value("price"), ",", ".", 1),
	}
}

// correctionDone gives the parameters with which the entry's page reports a correction.
func correctionDone(id string, corrected *ledgerv1.CorrectEntryResponse) url.Values {
	done := url.Values{"done": {"correct"}}
	switch {
	case !corrected.GetChanged():
		done = url.Values{"same": {id}}
	case corrected.GetIsNews():
		done.Set("told", id)
	default:
		done.Set("done", "details")
	}
	if corrected.GetLinkEnded() {
		done.Add("done", "link-ended")
	}
	return done
}
