package market

import (
	"sync"
	"unique"

	"github.com/intenthub/intenthub/internal/domain/pricelist"
)

// TradesListing counts, for each trade of the town, the most words that one of its lines shares with a message.
func (t *Town) TradesListing(reader *pricelist.Reader, message pricelist.Words, counts map[string]int) {
	t.words.vote(reader, map[string]*Town{t.key: t}, message, counts)
}

// TradesListing is [Town.TradesListing] for all towns together.
func (m *Market) TradesListing(reader *pricelist.Reader, message pricelist.Words, counts map[string]int) {
	m.words.vote(reader, m.towns, message, counts)
}

// wordIndex finds the lines of some towns by their words. It is filled when it is
// first asked. After that it takes in only the businesses that have changed.
type wordIndex struct {
	mu     sync.Mutex
	towns  map[string]*Town // those that it shows, by key
	trades map[string]*tradeWords
}

// tradeWords is the distinct lines of one trade.
type tradeWords struct {
	uses  map[unique.Handle[pricelist.Listing]]int
	index *pricelist.Index // nil until it is asked, and again once a line has come or gone
}

func newWordIndex() *wordIndex { return &wordIndex{trades: map[string]*tradeWords{}} }

func (x *wordIndex) vote(reader *pricelist.Reader, towns map[string]*Town, message pricelist.Words, counts map[string]int) {
	x.mu.Lock()
	defer x.mu.Unlock()
	// Adding first keeps a line that both versions of a business have from ever being unused.
	x.countMissing(towns, x.towns, +1)
	x.countMissing(x.towns, towns, -1)
	x.towns = towns
	for trade, lines := range x.trades {
		if lines.index == nil {
			lines.index = new(pricelist.Index)
			for listing := range lines.uses {
				lines.index.Add(trade, reader.Line(listing.Value()))
			}
		}
		lines.index.Vote(message, counts)
	}
}

// countMissing changes the uses of the lines of each entry that is in towns but not in others.
func (x *wordIndex) countMissing(towns, others map[string]*Town, change int) {
	for key, town := range towns {
		other := others[key]
		if other == town {
			continue
		}
		for _, entry := range town.entries {
			if other.has(entry) {
				continue
			}
			for _, listing := range entry.listings {
				x.count(listing, change)
			}
		}
	}
}

func (x *wordIndex) count(listing unique.Handle[pricelist.Listing], change int) {
	trade := listing.Value().Trade
	lines := x.trades[trade]
	if lines == nil {
		lines = &tradeWords{uses: map[unique.Handle[pricelist.Listing]]int{}}
		x.trades[trade] = lines
	}
	before := lines.uses[listing]
	after := before + change
	lines.uses[listing] = after
	if after == 0 {
		delete(lines.uses, listing)
	}
	if before == 0 || after == 0 {
		lines.index = nil
	}
}
