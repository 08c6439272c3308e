package market

import (
	"slices"

	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// PartyOf is the reverse of [Wanted]: the ids of the services that each customer of a visit has, and how many customers there are.
func PartyOf(bid *marketv1.Bid) (services []string, customers int) {
	all := ServicesOf(bid)
	for customers = len(all); customers > 1; customers-- {
		services = all[:len(all)/customers]
		if slices.Equal(slices.Repeat(services, customers), all) {
			return services, customers
		}
	}
	return all, 1
}

// IsShared reports whether a visit's items are with more than one member of staff.
func IsShared(bid *marketv1.Bid) bool {
	return slices.ContainsFunc(bid.GetItems(), func(item *marketv1.Item) bool { return item.GetStaff() != bid.GetStaff() })
}
