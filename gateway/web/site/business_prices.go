package site

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/money"
	"github.com/intenthub/intenthub/internal/domain/schedule"
)

// maxUnfoldedLines is the longest price list that is shown whole. A longer one has a search, and its groups start folded.
const maxUnfoldedLines = 15

// priceList is a business's services, in its owner's order.
type priceList struct {
	Groups []priceGroup
	IsLong bool
	// IsBookable is false where an own agent keeps the diary, so that there is no picker.
	IsBookable bool
}

// priceGroup is the services of one category. It stands where its first service does.
type priceGroup struct {
	// Name is empty in a list that has no categories.
	Name  string
	Lines []priceLine
}

type priceLine struct {
	ID, Name, Description string
	// Price and Length are empty where an own agent names them only when it bids.
	Price, Length string
	AddOn         bool
	// Notes say where the service is done and what it offers.
	Notes []string
	// ByPerson is empty unless people's prices or lengths differ.
	ByPerson []personTerms
	// Timetable has a line for each weekday on which a class runs.
	Timetable []string
}

// personTerms is a price and a length, and all who do a service on those terms.
type personTerms struct{ Names, Price, Length string }

func (b *businessRequest) renderPrices() ([]byte, error) {
	return b.site.set.Render("business-prices", page.View{Language: b.language, Data: b.priceList()})
}

func (b *businessRequest) writePrices() ([]byte, error) {
	return b.site.write("business-prices.md", b.language, b.priceList())
}

func (b *businessRequest) priceList() priceList {
	list := priceList{IsLong: len(b.business.Services) > maxUnfoldedLines, IsBookable: b.business.Agent == nil}
	positions := map[string]int{}
	for _, service := range b.business.Services {
		category := service.Category
		if _, isKnown := positions[category]; !isKnown {
			positions[category] = len(list.Groups)
			list.Groups = append(list.Groups, priceGroup{Name: category})
		}
		group := &list.Groups[positions[category]]
		group.Lines = append(group.Lines, b.priceLine(service))
	}
	if position, ok := positions[""]; ok && len(list.Groups) > 1 {
		list.Groups[position].Name = b.word("shopfront.other-services")
	}
	return list
}

func (b *businessRequest) priceLine(service *market.Service) priceLine {
	line := priceLine{
		ID: service.ID, Name: service.Name, Description: service.Description, AddOn: service.AddOn,
		Notes: b.serviceNotes(service), ByPerson: b.termsByPerson(service), Timetable: b.timetable(service),
	}
	line.Price, line.Length = b.writeTerms(service, service.Performers)
	return line
}

// writeTerms gives a service's price and length with any of some people: "od 80,00 zł" and "45–60 min".
func (b *businessRequest) writeTerms(service *market.Service, people []schedule.Performer) (price, length string) {
	if service.Priced {
		lowest, starting := lowestPrice(service, people)
		price = b.locale.Price(lowest.String(), starting)
	}
	var minutes []int64
	for _, person := range people {
		minutes = append(minutes, person.Duration/60)
	}
	if len(people) == 0 {
		minutes = []int64{int64(service.Minutes)}
	}
	shortest, longest := slices.Min(minutes), slices.Max(minutes)
	switch {
	case longest == 0:
		return price, ""
	case shortest == longest:
		return price, fmt.Sprintf("%d min", shortest)
	}
	return price, fmt.Sprintf("%d–%d min", shortest, longest)
}

// shownPrice is the lowest price of those who do a service. It is a starting one where they differ.
func shownPrice(service *market.Service) (lowest money.Amount, starting bool) {
	return lowestPrice(service, service.Performers)
}

func lowestPrice(service *market.Service, people []schedule.Performer) (lowest money.Amount, starting bool) {
	if len(people) == 0 {
		return service.Price, service.PriceFrom
	}
	var prices []money.Amount
	for _, person := range people {
		prices = append(prices, person.Price)
	}
	lowest = slices.Min(prices)
	return lowest, service.PriceFrom || lowest < slices.Max(prices)
}

func (b *businessRequest) termsByPerson(service *market.Service) (all []personTerms) {
	for i, performer := range service.Performers {
		price, length := b.writeTerms(service, service.Performers[i:i+1])
		same := slices.IndexFunc(all, func(terms personTerms) bool { return terms.Price == price && terms.Length == length })
		if same < 0 {
			all = append(all, personTerms{performer.Person.Name, price, length})
		} else {
			all[same].Names += ", " + performer.Person.Name
		}
	}
	if len(all) == 1 {
		return nil
	}
	return all
}

func (b *businessRequest) serviceNotes(service *market.Service) (notes []string) {
	features := service.Features
	if service.AtCustomers && service.TravelKm > 0 {
		notes = append(notes, b.word("shopfront.travels", service.TravelKm))
		features &^= market.NeedsOf(market.HomeVisit)
	}
	if service.Class != nil {
		notes = append(notes, b.word("shopfront.class", service.Class.Seats))
	}
	return append(notes, b.featureNames(features)...)
}

// timetable writes a class's starts from Monday on: "wtorek: 09:00, 18:00".
func (b *businessRequest) timetable(service *market.Service) (lines []string) {
	if service.Class == nil {
		return nil
	}
	for _, day := range []time.Weekday{time.Monday, time.Tuesday, time.Wednesday, time.Thursday, time.Friday, time.Saturday, time.Sunday} {
		var starts []string
		for _, start := range service.Class.Starts[day] {
			starts = append(starts, start.String())
		}
		if len(starts) > 0 {
			lines = append(lines, b.locale.Weekdays[day]+": "+strings.Join(starts, ", "))
		}
	}
	return lines
}
