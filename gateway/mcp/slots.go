package mcp

import (
	"fmt"
	"strings"
	"time"

	"github.com/intenthub/intenthub/gateway/offers"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
)

const howToBookASlot = `Nothing is reserved. To book one, call find_offers with text "", the same business, services, staff and people, and its date and time.`

// describeSlots gives a line for each day. Starts that follow each other on the same terms state them once.
func describeSlots(free *brokerv1.ListSlotsResponse) string {
	var text strings.Builder
	text.WriteString("Free starts, in the business's own time:\n")
	for _, day := range free.GetDays() {
		text.WriteString(day.GetDate() + ":")
		slots := day.GetSlots()
		if len(slots) == 0 {
			text.WriteString(" none")
		}
		for i, slot := range slots {
			start, _ := time.Parse(time.RFC3339, slot.GetStart()) // the hub wrote it
			text.WriteString(start.Format(" 15:04"))
			if i == len(slots)-1 || termsOf(slots[i+1]) != termsOf(slot) {
				fmt.Fprintf(&text, " (%s)", termsOf(slot))
			}
		}
		text.WriteString("\n")
	}
	return text.String() + howToBookASlot
}

func termsOf(slot *brokerv1.Slot) string {
	price := offers.Price(slot.GetPrice(), slot.GetPriceFrom())
	return fmt.Sprintf("%s %s, staff %s%s", price, slot.GetPrice().GetCurrency(), slot.GetStaff(), offers.SeatsLeft(slot.GetSeatsLeft()))
}
