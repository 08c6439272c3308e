package site

import (
	"net/url"
	"slices"
	"time"

	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
)

// The hours at which the afternoon and the evening begin.
const (
	afternoonHour = 12
	eveningHour   = 17
)

// timeGroup is the free times of a morning, an afternoon or an evening.
type timeGroup struct {
	Name  string
	Times []pickerStart
}

type pickerStart struct {
	Clock, Query string
	// Price is that of the whole visit. It is empty where the picker's one service shows it already.
	Price string
	// SeatsLeft is 0 except for a class.
	SeatsLeft int32
	IsChosen  bool
}

// groupTimes takes the free starts of the choice's day, of which there is at least one.
func (b *businessRequest) groupTimes(slots []*brokerv1.Slot, choice visitChoice) (groups []timeGroup, err error) {
	query, previous, showsPrices := choice.query(), "", needsPrices(slots, choice)
	for _, slot := range slots {
		start, err := time.Parse(time.RFC3339, slot.GetStart())
		if err != nil {
			return nil, err
		}
		clock := start.Format("15:04")
		if clock <= previous { // the clocks have gone back, and an address can name only the first of two such times
			continue
		}
		previous = clock
		free := pickerStart{Clock: clock, Query: query + "&time=" + url.QueryEscape(clock), SeatsLeft: slot.GetSeatsLeft(), IsChosen: clock == choice.clock}
		if showsPrices {
			free.Price = b.locale.Price(slot.GetPrice().GetAmount(), slot.GetPriceFrom())
		}
		if name := b.word(partOfDay(start)); len(groups) == 0 || groups[len(groups)-1].Name != name {
			groups = append(groups, timeGroup{Name: name})
		}
		last := &groups[len(groups)-1]
		last.Times = append(last.Times, free)
	}
	return groups, nil
}

// needsPrices reports whether any start costs other than the price shown beside the first service.
func needsPrices(slots []*brokerv1.Slot, choice visitChoice) bool {
	shown, _ := shownPrice(choice.services[0])
	if own := choice.services[0].TermsOf(choice.staff); own != nil {
		shown = own.Price
	}
	return slices.ContainsFunc(slots, func(slot *brokerv1.Slot) bool { return slot.GetPrice().GetAmount() != shown.String() })
}

// partOfDay gives a word's key.
func partOfDay(start time.Time) string {
	switch {
	case start.Hour() < afternoonHour:
		return "picker.morning"
	case start.Hour() < eveningHour:
		return "picker.afternoon"
	}
	return "picker.evening"
}
