package booking

import (
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
)

const (
	// maxFreeReplacements is how often a customer may change their mind without spending from their budget.
	maxFreeReplacements = 5
	// leastTimeLeft is what a hold must have left for its replacement to keep its expiry.
	leastTimeLeft = 2 * time.Minute
)

// CheckReplaceable is nil unless the customer has confirmed the hold, or has begun to.
func (b *Booking) CheckReplaceable() error {
	if b.isConfirmedOrConfirming() {
		return apierror.InvalidField("replaces", "must be an unconfirmed hold; move a booking with reschedule")
	}
	return nil
}

// IsFreeToReplace reports whether another hold may take this one's place at no cost.
func (b *Booking) IsFreeToReplace(now time.Time) bool {
	return b.Status == Held && b.Pending == Nothing && b.Replacements < maxFreeReplacements &&
		time.UnixMilli(b.ExpiresAt).Sub(now) >= leastTimeLeft
}

// TakeOver gives a new hold the expiry and the lease of the one that it replaces for free.
func (b *Booking) TakeOver(old *Booking) {
	b.Client, b.Lease, b.ExpiresAt, b.Replacements = old.Client, old.Lease, old.ExpiresAt, old.Replacements+1
}

// GiveWayTo cancels a hold that another replaces. One that has ended meanwhile is left as it is.
func (b *Booking) GiveWayTo(replacement *Booking, now time.Time) (changed bool, err error) {
	if err := b.CheckReplaceable(); err != nil || !b.IsLive() {
		return false, err
	}
	if replacement.Lease == b.Lease { // it goes on counting, for the replacement
		b.Client = ""
	}
	b.ReplacedBy = replacement.ID
	return b.Cancel(now, Actor{})
}

// EndsLease reports whether a change from before means that the hold no longer counts against its client.
func (b *Booking) EndsLease(before *Booking) bool {
	isFailedReplacement := b.Status == Withdrawn && b.Replacements > 0 // the lease is still the old hold's
	return before.Status == Held && b.Status != Held && !isFailedReplacement
}
