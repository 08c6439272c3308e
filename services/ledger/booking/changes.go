package booking

import (
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/market"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// Party is who cancelled a booking, as the database and webhooks spell it.
// It is empty for a cancel from before that was recorded.
type Party string

// The parties.
const (
	ByCustomer Party = "customer"
	ByBusiness Party = "business"
	// ByRefusal is the hub, which releases a hold whose confirm the business does not take.
	ByRefusal Party = "refusal"
)

// What can change in a confirmed booking, as the database and webhooks spell it.
const (
	NewTime     = "time"
	NewStaff    = "staff"
	NewServices = "services"
	NewEmail    = "email"
	// NewDetails is any other correction. It is never listed with another.
	NewDetails = "details"
)

// Change is what one step changed in a confirmed booking, separated by commas.
type Change string

// List is empty for a booking that has never changed.
func (c Change) List() []string {
	return strings.FieldsFunc(string(c), func(r rune) bool { return r == ',' })
}

// Has reports whether any of some things changed.
func (c Change) Has(things ...string) bool {
	return slices.ContainsFunc(c.List(), func(thing string) bool { return slices.Contains(things, thing) })
}

// AltersVisit reports whether the customer will find something other than they expect.
func (c Change) AltersVisit() bool { return c.Has(NewTime, NewStaff, NewServices) }

// IsChangedFrom reports whether a step has moved or corrected a booking that stays confirmed, in a way that someone is told of.
func (b *Booking) IsChangedFrom(before *Booking) bool {
	stays := before.Status == Confirmed && b.Status == Confirmed
	return stays && (before.Sequence != b.Sequence || b.hasNewEmail(before))
}

func (b *Booking) hasNewEmail(before *Booking) bool {
	return b.Contact.GetEmail() != "" && !strings.EqualFold(b.Contact.GetEmail(), before.Contact.GetEmail())
}

// NoteChange records what a step has changed, and forgets what was known of a phone or an address that it has replaced.
// The store runs it after every step.
func (b *Booking) NoteChange(before *Booking) {
	if b.IsChangedFrom(before) {
		b.LastChange = b.changeFrom(before)
	}
	if before.Contact == nil {
		return
	}
	if !strings.EqualFold(b.Contact.GetEmail(), before.Contact.GetEmail()) {
		b.MailRefused = false
	}
	if b.Contact.GetPhone() == before.Contact.GetPhone() {
		return
	}
	b.TextRefused = false
	if b.Contact != nil && b.Trust == Proven { // the proof was of the old number
		b.Trust = Vouched
	}
}

func (b *Booking) changeFrom(before *Booking) Change {
	var things []string
	if b.Span.Start != before.Span.Start {
		things = append(things, NewTime)
	}
	if !slices.Equal(staffOf(b.Bid), staffOf(before.Bid)) {
		things = append(things, NewStaff)
	}
	// Another time has its own end, and may have its own price.
	hasNewTerms := b.Span.Start == before.Span.Start && (b.Bid.GetEnd() != before.Bid.GetEnd() || !proto.Equal(b.Bid.GetPrice(), before.Bid.GetPrice()))
	if hasNewTerms || !slices.Equal(market.ServicesOf(b.Bid), market.ServicesOf(before.Bid)) {
		things = append(things, NewServices)
	}
	if b.hasNewEmail(before) {
		things = append(things, NewEmail)
	}
	if len(things) == 0 {
		return NewDetails
	}
	return Change(strings.Join(things, ","))
}

// staffOf lists a visit's people in the order in which the customer meets them.
func staffOf(visit *marketv1.Bid) []string {
	var staff []string
	for _, item := range market.Items(visit) {
		staff = append(staff, item.GetStaff())
	}
	return slices.Compact(staff)
}
