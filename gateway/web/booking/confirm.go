package booking

import (
	"github.com/intenthub/intenthub/gateway/web/form"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// confirmForm asks for the customer's details, with the limits that a ConfirmRequest has.
func confirmForm(b form.Builder, needsAddress bool) *form.Form {
	name := b.Input("text", "name").For("contact.name")
	name.Complete, name.MaxLength, name.Required = "name", 80, true
	phone := b.Input("tel", "phone").For("contact.phone")
	phone.Complete, phone.MaxLength, phone.Required = "tel", 30, true
	address := b.Input("text", "address")
	address.Complete, address.MaxLength, address.Required = "street-address", 200, true
	email := b.Input("email", "email").For("contact.email")
	email.Complete, email.MaxLength = "email", 120
	note := b.Input("textarea", "note")
	note.MaxLength = 500

	if needsAddress {
		return form.Of(name, phone, address, email, note)
	}
	return form.Of(name, phone, email, note)
}

func confirmRequest(session, hold string, f *form.Form) *ledgerv1.ConfirmRequest {
	return &ledgerv1.ConfirmRequest{Session: session, Hold: hold, Contact: form.Contact(f), Address: f.Value("address"), Note: f.Value("note")}
}
