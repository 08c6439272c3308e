package booking

import (
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// maxPasses is how many waiters one freed time may go to.
const maxPasses = 3

// Offer is what makes a hold an offer to someone who waits.
type Offer struct {
	// Wait and Number identify it.
	Wait   string
	Number int32
	// Hold is the id of the hold that was offered, even if the customer has replaced it since.
	Hold    string
	Contact *marketv1.Contact
	// ByPhone is set where the waiter has proven the phone. Else they have proven the email.
	ByPhone bool
}

// Pass is a time at a business that was offered to a wait, and not taken.
type Pass struct {
	Wait string
	schedule.Span
	// IsCounted is false once someone has booked that time and freed it anew.
	IsCounted bool
}

// Passes are those of one business.
type Passes []Pass

// IsSpent reports whether a time has gone to as many waiters as it may.
func (passes Passes) IsSpent(visit schedule.Span) bool {
	count := 0
	for _, pass := range passes {
		if pass.IsCounted && pass.Overlaps(visit) {
			count++
		}
	}
	return count >= maxPasses
}

// Forbid reports whether a time is spent, or this wait has let it pass before.
func (passes Passes) Forbid(wait string, visit schedule.Span) bool {
	return passes.IsSpent(visit) || slices.ContainsFunc(passes, func(pass Pass) bool { return pass.Wait == wait && pass.Overlaps(visit) })
}

// Retract releases an offer's hold, unless the customer has confirmed it or it has ended.
func (b *Booking) Retract(now time.Time) (changed bool, err error) {
	if b.Status != Held {
		return false, nil
	}
	return b.Cancel(now, Actor{})
}
