// Package market is the businesses of the directory, by town and trade, and the search for who does what is wanted.
package market

import (
	"iter"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/intenthub/intenthub/internal/domain/pricelist"
	"github.com/intenthub/intenthub/internal/domain/words"
)

// Market is every business at one moment. It never changes.
type Market struct {
	businesses map[string]*Business
	towns      map[string]*Town // by folded name
	calendars  bool
}

// Town is a place where the hub has businesses.
type Town struct {
	// Name and Zone are those of its first business.
	Name string
	Zone *time.Location
	// Trades holds the businesses of each trade, in order of id.
	Trades map[string][]*Business

	businesses []*Business // in order of id
	indexing   sync.Once
	index      pricelist.Index
}

// HasHosted reports whether the hub keeps the diary of any business in the town.
func (t *Town) HasHosted() bool {
	return slices.ContainsFunc(t.businesses, func(b *Business) bool { return b.Agent == nil })
}

// New makes a market of the businesses.
func New(businesses ...*Business) *Market {
	return new(Market).With(businesses)
}

// Business finds a business by id. It is nil if there is none.
func (m *Market) Business(id string) *Business { return m.businesses[id] }

// HasCalendars reports whether anyone has an outside calendar.
func (m *Market) HasCalendars() bool { return m.calendars }

// Businesses yields every business, in no order.
func (m *Market) Businesses() iter.Seq[*Business] { return maps.Values(m.businesses) }

// Town finds a town, whatever its case and diacritics. It is nil if no business is there.
func (m *Market) Town(name string) *Town { return m.towns[words.Fold(name)] }

// Towns lists the towns, in order of their folded names.
func (m *Market) Towns() []*Town {
	towns := make([]*Town, 0, len(m.towns))
	for _, name := range slices.Sorted(maps.Keys(m.towns)) {
		towns = append(towns, m.towns[name])
	}
	return towns
}

// EachTown yields every town, in no order.
func (m *Market) EachTown() iter.Seq[*Town] { return maps.Values(m.towns) }

// With returns the market after some businesses have been added or replaced.
func (m *Market) With(changed []*Business) *Market {
	next := &Market{businesses: make(map[string]*Business, len(m.businesses)+len(changed)), towns: map[string]*Town{}}
	maps.Copy(next.businesses, m.businesses)
	for _, business := range changed {
		next.businesses[business.ID] = business
	}
	for _, id := range slices.Sorted(maps.Keys(next.businesses)) {
		next.list(next.businesses[id])
	}
	for key, town := range m.towns {
		if fresh := next.towns[key]; fresh != nil && slices.Equal(fresh.businesses, town.businesses) {
			next.towns[key] = town // keeps its index
		}
	}
	return next
}

func (m *Market) list(business *Business) {
	for _, member := range business.Schedule.Staff {
		m.calendars = m.calendars || member.Calendar != ""
	}
	key := words.Fold(business.Town)
	town := m.towns[key]
	if town == nil {
		town = &Town{Name: business.Town, Zone: business.Schedule.Zone, Trades: map[string][]*Business{}}
		m.towns[key] = town
	}
	town.businesses = append(town.businesses, business)
	for _, service := range business.Services {
		trade := service.Trade
		if listed := town.Trades[trade]; len(listed) == 0 || listed[len(listed)-1] != business {
			town.Trades[trade] = append(listed, business)
		}
	}
}
