package agenda

import (
	"time"

	"github.com/intenthub/intenthub/gateway/web/form"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// phones lists the numbers that may not book, and changes the list.
func (c *request) phones() error {
	f := form.Of(c.inputs().Input("tel", "phone").For("contact.phone", "phone"))
	if c.posted() {
		f.Read(c.r.PostForm)
		err := c.blockPhone(f.Value("phone"), c.param("action") == "block")
		if err := f.ShowError(err); err != nil {
			return err
		}
		if !f.Refused() {
			return c.redirect("/panel/phones")
		}
	}
	record, err := c.record(0)
	if err != nil {
		return err
	}
	return c.show(statusOf(f), "phones", map[string]any{"Form": f, "Phones": record.GetBlockedPhones()})
}

func (c *request) blockPhone(phone string, blocked bool) error {
	_, err := c.ledger.BlockPhone(c.r.Context(), &ledgerv1.BlockPhoneRequest{Business: c.Business, Phone: phone, Blocked: blocked})
	return err
}

// record counts the wins of the last days.
func (c *request) record(days int) (*ledgerv1.GetRecordResponse, error) {
	return c.ledger.GetRecord(c.r.Context(), &ledgerv1.GetRecordRequest{Business: c.Business, Since: time.Now().AddDate(0, 0, -days).Unix()})
}
