package booking

import (
	"time"

	"google.golang.org/protobuf/proto"
)

// ErasureEffect is what a request for erasure would do to a booking, as the private page is told it.
type ErasureEffect string

// The effects.
const (
	ErasesOnly ErasureEffect = "erases"     // no visit is to come
	Cancels    ErasureEffect = "cancels"    // the visit is cancelled too
	AsksAgent  ErasureEffect = "asks-agent" // the visit is cancelled if the business's own agent agrees
	Waits      ErasureEffect = "waits"      // it is too late to cancel, so the erasure follows the visit
)

// ErasureEffect says what [Booking.AskErasure] would do now.
func (b *Booking) ErasureEffect(now time.Time, by Actor) ErasureEffect {
	switch {
	case !b.expectsCustomer(now):
		return ErasesOnly
	case b.IsTooLate(now, by):
		return Waits
	case b.HasAgent():
		return AsksAgent
	}
	return Cancels
}

// expectsCustomer reports whether the business still needs to know who is coming.
func (b *Booking) expectsCustomer(now time.Time) bool {
	if !b.IsLive() || b.Contact == nil {
		return false
	}
	end, err := time.Parse(time.RFC3339, b.Bid.GetEnd())
	if err != nil {
		end = time.Unix(b.Span.End, 0)
	}
	return now.Before(end)
}

// AskErasure records the wish to be erased, and cancels a coming visit if its customer still may.
// The details go in [Booking.EraseIfDue], so a business is never left with a visit that it cannot trace.
func (b *Booking) AskErasure(now time.Time, by Actor) (changed bool, err error) {
	effect := b.ErasureEffect(now, by)
	if effect == Cancels || effect == AsksAgent {
		if _, err := b.Cancel(now, by); err != nil {
			return false, err
		}
	}
	b.ErasureWaits = true
	return true, nil
}

// EraseIfDue carries out an erasure that was asked for, once the visit is cancelled or over.
// The store runs it after every step.
func (b *Booking) EraseIfDue(now time.Time) (changed bool) {
	if !b.ErasureWaits || b.expectsCustomer(now) {
		return false
	}
	if b.Pending.First() == Confirming { // the agent has been silent past the visit, and there is no contact left to send it
		b.Pending = Cancelling
	}
	b.Erase()
	return true
}

// Erase removes all that is personal. What was sold, and when, stays.
func (b *Booking) Erase() {
	b.ErasureWaits = false
	b.Contact, b.Note, b.Address, b.Network, b.CancelReason = nil, "", "", "", ""
	if b.Status != Held || b.Pending != Nothing { // an unconfirmed hold's client still has a lease to end
		b.Client = ""
	}
	// Needs, such as a wheelchair, can tell of a person's health.
	b.Bid, b.Conversation = proto.CloneOf(b.Bid), proto.CloneOf(b.Conversation)
	b.Bid.Meets, b.Bid.Lacks = nil, nil
	b.Bid.DistanceKm = nil // it is measured from where the customer was
	if intent := b.Conversation.GetIntent(); intent != nil {
		intent.Needs, intent.District, intent.MaxPrice = nil, "", nil
	}
}
