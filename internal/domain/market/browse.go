package market

import (
	"math"

	"github.com/intenthub/intenthub/internal/domain/money"
	"github.com/intenthub/intenthub/internal/domain/schedule"
)

// Lineup is some businesses in one day's order. That is the order of their ids, begun at
// another place each day, so that nobody is first for ever. Making one costs nothing.
type Lineup struct {
	entries []*Entry
	first   int
}

// Lineup gives the town's businesses of a trade, or all of them for an empty trade.
func (t *Town) Lineup(trade string, day schedule.Date) Lineup {
	entries := t.entries
	if trade != "" {
		entries = t.Trades[trade]
	}
	// Steps of the golden ratio spread evenly, and a newcomer moves the start by one place at most.
	_, share := math.Modf(math.Abs(float64(day)) * math.Phi)
	return Lineup{entries, int(share * float64(len(entries)))}
}

// Len counts the businesses.
func (l Lineup) Len() int { return len(l.entries) }

// At gives the entry at a place, from zero.
func (l Lineup) At(place int) *Entry { return l.entries[(l.first+place)%len(l.entries)] }

// MainTrade is the trade of the first service that is sold by itself. It is empty if there is none.
func (b *Business) MainTrade() string {
	for _, service := range b.Services {
		if !service.AddOn {
			return service.Trade
		}
	}
	return ""
}

// StartingPrice is the least that a paid visit of a trade costs, with anyone. ok is false if none has a listed price.
func (b *Business) StartingPrice(trade string) (lowest money.Amount, ok bool) {
	consider := func(price money.Amount) {
		if price > 0 && (!ok || price < lowest) {
			lowest, ok = price, true
		}
	}
	for _, service := range b.Services {
		if service.Trade != trade || service.AddOn || !service.Priced {
			continue
		}
		if len(service.Performers) == 0 {
			consider(service.Price)
		}
		for _, performer := range service.Performers {
			consider(performer.Price)
		}
	}
	return lowest, ok
}
