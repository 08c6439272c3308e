package customers

import (
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/gateway/web/panel/entries"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/locale"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

type customerPage struct {
	summary
	Form *form.Form
	// Done is the action that has just succeeded.
	Done string
	// NewVisit is the address of the form for a visit, filled in.
	NewVisit                      string
	Coming, Past, CancelledVisits []visit
	// Older is how many visits the next page skips, or zero.
	Older int32
}

// Refused reports whether the ledger has refused a field: "previous" if someone else has
// changed the note, or "customer" if a coming visit stands in the way of erasing.
func (p *customerPage) Refused(field string) bool { return p.Form.Input(field).Error != "" }

// visit is a line of a customer's history.
type visit struct {
	ID, When, What, Price, Note string
	// BookedAs is the name on the booking, where that is not the customer's.
	BookedAs string
	NoShow   bool
}

// ofEntry leads to the customer of an entry.
func (c *request) ofEntry() error {
	found, err := c.ledger.Customers.FindCustomer(c.R.Context(), &ledgerv1.FindCustomerRequest{Business: c.Business, Entry: c.R.PathValue("entry")})
	if err != nil {
		return err
	}
	return c.Redirect(home + "/" + found.GetCustomer())
}

// customer shows one customer, and does what the page's buttons ask.
func (c *request) customer() error {
	skip, _ := strconv.ParseInt(c.Param("skip"), 10, 32)
	request := &ledgerv1.GetCustomerRequest{Business: c.Business, Customer: c.R.PathValue("id"), Skip: int32(max(skip, 0))}
	found, err := c.ledger.Customers.GetCustomer(c.R.Context(), request)
	if err != nil {
		if c.Posted() && c.Param("action") == "erase" && errors.Is(apierror.From(err), apierror.NotFound) { // a repeat
			return c.Redirect(home)
		}
		return err
	}
	p := c.customerPage(found)
	if c.Posted() {
		next, err := c.act(p)
		if err := p.Form.ShowError(err); err != nil {
			return err
		}
		if !p.Form.Refused() {
			return c.Redirect(next)
		}
	}
	return c.Show(statusOf(p.Form), "customer", p)
}

func (c *request) customerPage(found *ledgerv1.GetCustomerResponse) *customerPage {
	p := &customerPage{summary: c.summary(found.GetCustomer()), Older: found.GetNext()}
	p.NewVisit = "/panel/new?" + url.Values{"name": {p.GetName()}, "phone": {p.SpacedPhone}, "email": {p.GetEmail()}}.Encode()
	p.Form = form.Of(c.inputs().Input("textarea", "note", p.GetNote()), c.inputs().Input("hidden", "previous", p.GetNote()), c.inputs().Input("hidden", "customer"))
	if done := c.Param("done"); !c.Posted() && slices.Contains([]string{"note", "block", "unblock"}, done) {
		p.Done = done
	}
	for _, entry := range found.GetVisits() {
		line := c.visit(entry, p.GetName())
		switch {
		case entries.KindOf(entry) == "gone":
			p.CancelledVisits = append(p.CancelledVisits, line)
		case entry.GetNoShow() || market.TimeOf(entry.GetVisit()).End <= time.Now().Unix():
			p.Past = append(p.Past, line)
		default:
			p.Coming = append(p.Coming, line)
		}
	}
	slices.Reverse(p.Coming)
	return p
}

func (c *request) visit(entry *ledgerv1.Entry, customer string) visit {
	words, sold := locale.Of(c.Language), entry.GetVisit()
	line := visit{ID: entry.GetHold().GetId(), When: words.When(sold.GetStart()), Note: entry.GetNote(), NoShow: entry.GetNoShow()}
	var items []string
	for _, item := range market.Items(entry.GetVisit()) {
		what := item.GetServiceName()
		if person := item.GetStaffName(); person != "" {
			what += " (" + person + ")"
		}
		items = append(items, what)
	}
	line.What = strings.Join(items, ", ")
	if price := sold.GetPrice(); price != nil {
		line.Price = words.Price(price.GetAmount(), sold.GetPriceFrom())
	}
	if name := entry.GetHold().GetContact().GetName(); name != customer {
		line.BookedAs = name
	}
	return line
}

// act returns the address of the page that reports what was done.
func (c *request) act(p *customerPage) (next string, err error) {
	ctx, action := c.R.Context(), c.Param("action")
	if action != "note" && !c.IsOwner() {
		return "", apierror.Forbidden
	}
	next = home + "/" + p.GetId() + "?done=" + action
	switch action {
	case "note":
		p.Form.Input("note").Values = []string{c.Param("note")}
		_, err = c.ledger.Customers.SetCustomerNote(ctx, &ledgerv1.SetCustomerNoteRequest{
			Business: c.Business, Customer: p.GetId(), Note: c.Param("note"), Previous: c.Param("previous"),
		})
	case "block", "unblock":
		_, err = c.ledger.Agenda.BlockPhone(ctx, &ledgerv1.BlockPhoneRequest{Business: c.Business, Phone: p.GetPhone(), Blocked: action == "block"})
	case "erase":
		next = home + "?erased"
		_, err = c.ledger.Customers.EraseCustomer(ctx, &ledgerv1.EraseCustomerRequest{Business: c.Business, Customer: p.GetId()})
	default:
		err = apierror.InvalidInput
	}
	return next, err
}
