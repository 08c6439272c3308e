package strangers

import (
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// agentStaff is how many people a business with its own agent counts as.
const agentStaff = 3

// staffOf is how many people's hours a business's budget holds.
func staffOf(business *market.Business) int {
	if business.Agent != nil {
		return agentStaff
	}
	return max(len(business.Schedule.Staff), 1)
}

// staffHours is how many hours of work a visit takes from a business: the length
// of each item, of which a seat in a class takes only its share.
func staffHours(business *market.Business, bid *marketv1.Bid) (hours float64) {
	for _, item := range market.Items(bid) {
		span := market.TimeOf(item)
		length := (time.Duration(span.End-span.Start) * time.Second).Hours()
		if service := business.Service(item.GetService()); service != nil && service.Class != nil {
			length /= float64(service.Class.Seats)
		}
		hours += length
	}
	return hours
}
