package booking

import (
	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/ids"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// CheckCorrectable is nil for a confirmed visit that still has its customer's details.
func (b *Booking) CheckCorrectable() error {
	switch {
	case !b.IsLive():
		return b.WhyDead()
	case b.Status != Confirmed || b.Contact == nil:
		return apierror.InvalidField("entry", "only a confirmed visit whose details have not been erased can be corrected")
	}
	return nil
}

// IsReachedAt reports whether a contact has the booking's own phone and email.
func (b *Booking) IsReachedAt(contact *marketv1.Contact) bool {
	return b.Contact.GetPhone() == contact.GetPhone() && b.Contact.GetEmail() == contact.GetEmail()
}

// CorrectCustomer replaces the customer's details. Another phone or email may be another
// person's, so the private link, the customer's session and the proof of the phone all end.
func (b *Booking) CorrectCustomer(contact *marketv1.Contact, note, address string) (changed bool) {
	changed = !proto.Equal(b.Contact, contact) || b.Note != note || b.Address != address
	if !b.IsReachedAt(contact) {
		b.Secret = ids.New()
		if b.Source == FromMarket { // no customer has the session of an owner's entry, which joins its series
			b.Session = ids.New()
		}
		if b.Trust == Proven {
			b.Trust = Vouched // for, by the owner
		}
	}
	b.Contact, b.Note, b.Address = contact, note, address
	return changed
}
