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
	// isEntered is set where the business gave the contact, and isProven where the customer proved the phone.
	isEntered, isProven bool
	isCancelled         bool
}

// isTrusted is false for a contact that anyone could have typed.
func (c givenContact) isTrusted() bool { return c.isEntered || c.isProven }

// profile is how a customer is shown and found.
type profile struct {
	name, phone, email string
	otherNames         []string
}

// profileOf keeps the name that a customer first had, so a child booked on a parent's phone only adds to the other names.
// So does whoever books with another's phone, unproven. The email is the latest that is trusted, else the one given with the name.
func profileOf(contacts []givenContact) profile {
	slices.SortFunc(contacts, byAge)
	holder := holderOf(fromFirstStanding(contacts))
	p := profile{name: holder.GetName(), phone: holder.GetPhone(), email: holder.GetEmail()}
	var trusted []givenContact
	for _, given := range contacts {
		if given.isTrusted() {
			trusted = append(trusted, given)
			p.email = cmp.Or(given.GetEmail(), p.email)
		}
	}
	slices.Reverse(trusted)
	seen := []string{words.Fold(p.name)}
	for _, other := range slices.Concat(trusted, contacts) { // so that strangers cannot crowd out the trusted names
		name := words.Fold(other.GetName())
		if len(p.otherNames) < maxOtherNames && !slices.Contains(seen, name) {
			seen = append(seen, name)
			p.otherNames = append(p.otherNames, other.GetName())
		}
	}
	return p
}

// fromFirstStanding drops the cancelled bookings before the first that stands, if that one is trusted.
// A cancelled visit cannot be corrected, so a name that was mistyped in it would otherwise stay for good.
func fromFirstStanding(oldestFirst []givenContact) []givenContact {
	first := slices.IndexFunc(oldestFirst, func(given givenContact) bool { return !given.isCancelled })
	if first < 0 || !oldestFirst[first].isTrusted() {
		return oldestFirst
	}
	return oldestFirst[first:]
}

// holderOf picks the contact that names the customer: the oldest, unless it is not trusted and someone has since proven the phone.
func holderOf(oldestFirst []givenContact) givenContact {
	proven := slices.IndexFunc(oldestFirst, func(given givenContact) bool { return given.isProven })
	if proven < 0 || oldestFirst[0].isTrusted() {
		return oldestFirst[0]
	}
	return oldestFirst[proven]
}

func byAge(a, b givenContact) int {
	return cmp.Or(cmp.Compare(a.bookedAt, b.bookedAt), cmp.Compare(a.start, b.start), cmp.Compare(a.booking, b.booking))
}
