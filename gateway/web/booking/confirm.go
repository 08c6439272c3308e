package booking

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/platform/apierror"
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

// addForms gives the view its form of details, filled in for someone who has waited, and the code step as it was posted.
func (v *view) addForms(set *page.Set) {
	builder := form.Builder{Pages: set, Language: v.Language, Prefix: "b."}
	v.Form = confirmForm(builder, v.Bid.GetNeedsAddress())
	if waiter := v.opened.GetWaiter(); waiter != nil {
		v.Form.Fill(url.Values{"name": {waiter.GetName()}, "phone": {waiter.GetPhone()}, "email": {waiter.GetEmail()}})
	}
	v.Code = readCodeStep(builder, v.request.PostForm)
}

// IsWaitsOffer reports whether the hub holds this time because the customer has waited for one.
func (v *view) IsWaitsOffer() bool { return v.State == "held" && v.opened.GetWaiter() != nil }

// confirm books the hold. If that earns a proof, the view shows the booking and hands the proof to the page's script.
func (p *pages) confirm(ctx context.Context, v *view) error {
	v.Form.Read(v.request.PostForm)
	if v.changesSavedDetails() {
		return apierror.AlreadyConfirmed
	}
	confirmed, err := p.Ledger.Confirm(ctx, confirmRequest(v))
	proof := confirmed.GetHold().GetProof()
	if proof == "" {
		return err
	}
	if err := p.reopen(ctx, v); err != nil {
		return err
	}
	v.Done, v.Proof = "confirm", proof
	return nil
}

// changesSavedDetails reports whether a repeated confirm brings another note or address. The ledger
// answers such a repeat with the booking as it stands, which the customer would take for their change being saved.
func (v *view) changesSavedDetails() bool {
	if !v.IsLive() || v.Hold.GetContact() == nil {
		return false
	}
	return isNewText(v.Form.Value("note"), v.opened.GetNote()) || isNewText(v.Form.Value("address"), v.opened.GetAddress())
}

// isNewText reports whether something is typed, and differs from what is saved by more than white space.
func isNewText(typed, saved string) bool {
	return typed != "" && !slices.Equal(strings.Fields(typed), strings.Fields(saved))
}

func confirmRequest(v *view) *ledgerv1.ConfirmRequest {
	posted := v.request.PostForm
	request := &ledgerv1.ConfirmRequest{
		Session: v.opened.GetSession(), Hold: v.Hold.GetId(),
		Contact: form.Contact(v.Form), Address: v.Form.Value("address"), Note: v.Form.Value("note"),
		Remember: new(posted.Get("remember") == "true"),
	}
	if code := form.Clean(posted.Get("code")); code != "" {
		request.Code = &code
	}
	if proof := form.Clean(posted.Get("proof")); proof != "" {
		request.Proof = &proof
	}
	return request
}
