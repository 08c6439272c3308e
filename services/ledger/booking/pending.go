package booking

import "time"

// Pending is what the hub has asked a business's own agent, and has no answer to yet.
type Pending string

// The calls that can be pending.
const (
	Nothing    Pending = ""
	Holding    Pending = "hold"
	Confirming Pending = "confirm"
	Cancelling Pending = "cancel"
	// ConfirmingThenCancelling is a cancel that waits for the confirm's answer.
	ConfirmingThenCancelling Pending = "confirm,cancel"
)

// First is the call to make now.
func (p Pending) First() Pending {
	if p == ConfirmingThenCancelling {
		return Confirming
	}
	return p
}

// HasAgent reports whether the booking is with a business's own agent, which then has the last word on it.
func (b *Booking) HasAgent() bool { return b.Ref != "" }

// Answered records the agent's yes or no to a call. It changes nothing if
// another process has already recorded it.
func (b *Booking) Answered(call Pending, yes bool, now time.Time) (changed bool) {
	if b.Pending.First() != call {
		return false
	}
	cancelNext := b.Pending == ConfirmingThenCancelling
	b.Pending = Nothing
	switch {
	case call == Holding && !yes:
		b.Status = Withdrawn
	case call == Confirming && !yes:
		b.Status, b.Contact, b.Note, b.Address, b.CancelReason = Expired, nil, "", "", ""
	case call == Confirming:
		b.Book(now)
		if cancelNext {
			b.Pending = Cancelling
		}
	case call == Cancelling && yes && b.IsLive():
		b.release(now)
	case call == Cancelling && b.IsLive():
		b.CancelledBy, b.CancelReason = "", ""
	}
	return true
}

// Abandon gives up a hold that the agent has not answered. The customer never
// sees it, and the agent is told to cancel it.
func (b *Booking) Abandon(time.Time) (changed bool, err error) {
	if b.Pending != Holding {
		return false, nil
	}
	b.Status, b.Pending = Withdrawn, Cancelling
	return true, nil
}

// IsSeen reports whether the customer was ever told of the hold.
func (b *Booking) IsSeen() bool { return b.Status != Withdrawn && b.Pending != Holding }

// IsBeingCancelled reports whether the agent is yet to answer a cancel.
func (b *Booking) IsBeingCancelled() bool {
	return b.Pending == Cancelling || b.Pending == ConfirmingThenCancelling
}
