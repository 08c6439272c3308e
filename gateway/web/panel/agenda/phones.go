package agenda

import (
	"time"

	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// phones lists the numbers that may not book, and changes the list.
func (c *call) phones() error {
	f := c.form(nil)
	if c.posted() {
		if err := f.blame(c.blockPhone(c.typed("phone"), c.typed("action") == "block")); err != nil {
			return err
		}
		if !f.Refused() {
			return c.goTo("/panel/phones")
		}
	}
	record, err := c.record(0)
	if err != nil {
		return err
	}
	return c.show(f.status(), "phones", map[string]any{"Form": f, "Phones": record.GetBlockedPhones()})
}

func (c *call) blockPhone(phone string, blocked bool) error {
	_, err := c.ledger.BlockPhone(c.r.Context(), &ledgerv1.BlockPhoneRequest{Business: c.Business, Phone: phone, Blocked: blocked})
	return err
}

// record counts the wins of the last days.
func (c *call) record(days int) (*ledgerv1.GetRecordResponse, error) {
	return c.ledger.GetRecord(c.r.Context(), &ledgerv1.GetRecordRequest{Business: c.Business, Since: time.Now().AddDate(0, 0, -days).Unix()})
}
