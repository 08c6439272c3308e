package customers

import (
	"net/http"
	"strings"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/internal/domain/contact"
	"github.com/intenthub/intenthub/internal/platform/locale"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

const maxMatches = 50

// summary is a customer with what the pages write of them.
type summary struct {
	*ledgerv1.Customer
	SpacedPhone, Aliases, LastDay, NextDay string
}

type listPage struct {
	Search    *form.Form
	Query     string
	Customers []summary
	// After and Next are where this page of the whole list starts and ends.
	After, Next string
	// More is set where a search has further matches.
	More, Erased bool
}

func (c *request) summary(customer *ledgerv1.Customer) summary {
	day := func(instant int64) string {
		if instant == 0 {
			return ""
		}
		return locale.Of(c.Language).Date(c.Local(instant))
	}
	return summary{
		Customer: customer, SpacedPhone: strings.TrimPrefix(contact.SpacedPhone(customer.GetPhone()), "+48 "),
		Aliases: strings.Join(customer.GetOtherNames(), ", "), LastDay: day(customer.GetLastVisit()), NextDay: day(customer.GetNextVisit()),
	}
}

func (c *request) inputs() form.Builder { return c.Inputs("field.") }

// list shows the customers that match a search, or else a page of them all.
func (c *request) list() error {
	p := &listPage{Query: c.Param("q"), After: c.Param("after"), Erased: c.R.Form.Has("erased")}
	p.Search = form.Of(c.inputs().Input("search", "q", p.Query).For("query"))
	customers, err := c.listed(p)
	if err := p.Search.ShowError(err); err != nil {
		return err
	}
	for _, customer := range customers {
		p.Customers = append(p.Customers, c.summary(customer))
	}
	return c.Show(statusOf(p.Search), "customers", p)
}

// listed also tells the page what follows those that it returns.
func (c *request) listed(p *listPage) ([]*ledgerv1.Customer, error) {
	if p.Query != "" {
		found, err := c.search(p.Query, maxMatches)
		p.More = found.GetMore()
		return found.GetCustomers(), err
	}
	listed, err := c.ledger.Customers.ListCustomers(c.R.Context(), &ledgerv1.ListCustomersRequest{Business: c.Business, After: p.After})
	p.Next = listed.GetNext()
	return listed.GetCustomers(), err
}

func (c *request) search(query string, limit int32) (*ledgerv1.SearchCustomersResponse, error) {
	return c.ledger.Customers.SearchCustomers(c.R.Context(), &ledgerv1.SearchCustomersRequest{Business: c.Business, Query: query, Limit: limit})
}

func statusOf(f *form.Form) int {
	if f.Refused() {
		return http.StatusBadRequest
	}
	return http.StatusOK
}
