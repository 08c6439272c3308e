package customers

import (
	"cmp"
	"slices"

	"github.com/intenthub/intenthub/internal/domain/words"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

const maxOtherNames = 4

// givenContact is the contact of one booking.
type givenContact struct {
	*marketv1.Contact
	booking string
	// bookedAt is in milliseconds since the epoch.
	bookedAt int64
	// start orders the visits of one import, which are booked at once.
	start int64
	// isTrusted is set where the business gave the contact, or its phone was proven.
	isTrusted bool
}

// profile is how a customer is shown and found.
type profile struct {
	name, phone, email string
	otherNames         []string
}

// profileOf takes the name from the most credible contact, and the email from it or else
// from a trusted one. So whoever books with another's phone, unproven, only adds to the other names.
func profileOf(contacts []givenContact) profile {
	slices.SortFunc(contacts, byCredibility)
	first := contacts[0]
	p := profile{name: first.GetName(), phone: first.GetPhone(), email: first.GetEmail()}
	seen := []string{words.Fold(p.name)}
	for _, other := range contacts[1:] {
		name := words.Fold(other.GetName())
		if p.email == "" && other.isTrusted {
			p.email = other.GetEmail()
		}
		if len(p.otherNames) < maxOtherNames && !slices.Contains(seen, name) {
			seen = append(seen, name)
			p.otherNames = append(p.otherNames, other.GetName())
		}
	}
	return p
}

// byCredibility puts the trusted contacts first, from the latest, and then the others, from the earliest.
func byCredibility(a, b givenContact) int {
	byAge := cmp.Or(cmp.Compare(a.bookedAt, b.bookedAt), cmp.Compare(a.start, b.start), cmp.Compare(a.booking, b.booking))
	switch {
	case a.isTrusted && b.isTrusted:
		return -byAge
	case a.isTrusted:
		return -1
	case b.isTrusted:
		return 1
	default:
		return byAge
	}
}
