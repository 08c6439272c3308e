package market

import (
	"github.com/intenthub/intenthub/internal/domain/money"
	"github.com/intenthub/intenthub/internal/domain/pricelist"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// listedLine is a service that may bid, with all that a search needs to pass over it.
type listedLine struct {
	pricelist.Summary
	trade   string
	line    *pricelist.Line
	service *Service
}

// priceList reads the business's lines when it is first asked. A process has only one reader.
func (b *Business) priceList(reader *pricelist.Reader) []listedLine {
	b.reading.Do(func() {
		for _, service := range b.Services {
			if !service.Entry.GetAddOn() {
				line := service.line(reader)
				b.lines = append(b.lines, listedLine{line.Summary, service.Entry.GetTrade(), line, service})
			}
		}
	})
	return b.lines
}

func (s *Service) line(reader *pricelist.Reader) *pricelist.Line {
	if line := s.read.Load(); line != nil {
		return line
	}
	entry := s.Entry
	line := reader.Line(pricelist.Listing{Trade: entry.GetTrade(), Job: entry.GetJob(), Name: entry.GetName(), Minutes: int(entry.GetDurationMin())})
	s.read.Store(line)
	return line
}

// Choice writes the service out as one of a bid's choices.
func (s *Service) Choice() *marketv1.Choice {
	choice := &marketv1.Choice{Service: s.Entry.GetId(), ServiceName: s.Entry.GetName(), DurationMin: s.Entry.DurationMin}
	if s.Entry.GetPrice() != "" {
		choice.Price = &marketv1.Money{Amount: s.Entry.GetPrice(), Currency: money.Currency}
	}
	if s.Entry.GetPriceFrom() {
		choice.PriceFrom = s.Entry.PriceFrom
	}
	return choice
}

// TradesListing counts, for each trade of the town, the most words that one of its lines shares with a message.
func (t *Town) TradesListing(reader *pricelist.Reader, message pricelist.Words, counts map[string]int) {
	t.indexing.Do(func() {
		for _, business := range t.businesses {
			for _, entry := range business.priceList(reader) {
				t.index.Add(entry.trade, entry.line)
			}
		}
	})
	t.index.Vote(message, counts)
}
