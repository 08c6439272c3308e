package agenda

import (
	"github.com/intenthub/intenthub/gateway/web/form"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// phones lists the numbers that may not book, and changes the list.
func (c *request) phones() error {
	f := form.Of(c.inputs().Input("tel", "phone").For("contact.phone", "phone"))
	if c.Posted() {
		f.Read(c.R.PostForm)
		err := c.blockPhone(f.Value("phone"), c.Param("action") == "block")
		if err := f.ShowError(err); err != nil {
			return err
		}
		if !f.Refused() {
			return c.Redirect("/panel/phones")
		}
	}
	blocked, err := c.blockedPhones()
	if err != nil {
		return err
	}
	return c.Show(statusOf(f), "phones", map[string]any{"Form": f, "Phones": blocked})
}

func (c *request) blockPhone(phone string, blocked bool) error {
	_, err := c.ledger.Agenda.BlockPhone(c.R.Context(), &ledgerv1.BlockPhoneRequest{Business: c.Business, Phone: phone, Blocked: blocked})
	return err
}

func (c *request) blockedPhones() ([]string, error) {
	record, err := c.ledger.Agenda.GetRecord(c.R.Context(), &ledgerv1.GetRecordRequest{Business: c.Business})
	return record.GetBlockedPhones(), err
}
