package site

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/locale"
)

const businessesPerPage = 20

// businessCard is a business as a listing shows it. Place, Price and Rating are empty where it has none.
type businessCard struct {
	ID, Name, Trade, Place, Price string
	Rating                        string
	Ratings                       int32
	Sample                        bool
	// NextFree is nil where none is known.
	NextFree *freeTime
}

// lineupDay is the day whose order the listings have. It turns at midnight UTC.
func lineupDay() schedule.Date { return schedule.DateOf(time.Now().UTC()) }

// listBusinesses lists a town's businesses, or those of one trade there. It reads only the ones that it shows.
func (s *Site) listBusinesses(r *http.Request, language string) (*listing, error) {
	current, trade := s.config.Market.Current(), r.PathValue("trade")
	town := current.TownAt(r.PathValue("town"))
	if town == nil {
		return nil, apierror.NotFound.Withf("No business is listed in this town. %s has the towns.", townsPath)
	}
	lineup := town.Lineup(trade, lineupDay())
	if lineup.Len() == 0 {
		return nil, apierror.NotFound.Withf("No business of this trade is listed in this town. %s has its trades.", townPath(town.Name))
	}
	shown, err := readPager(r, lineup.Len(), businessesPerPage)
	if err != nil {
		return nil, err
	}
	var businesses []*market.Business
	for place := shown.first; place < shown.end; place++ {
		businesses = append(businesses, current.Business(lineup.At(place).ID))
	}
	found := s.townListing(town, trade, language)
	found.pager, found.Lead = shown, s.word(language, "browse.town-lead", lineup.Len())
	starts := s.askNextFree(r.Context(), businesses, trade)
	for _, business := range businesses {
		card := s.newCard(business, shownTrade(business, trade), language)
		card.NextFree = s.newFreeTime(business, starts[business.ID], language)
		found.Businesses = append(found.Businesses, card)
	}
	return found, nil
}

// townListing is a town's page without its businesses. trade is empty for all of them.
func (s *Site) townListing(town *market.Town, trade, language string) *listing {
	found := &listing{
		Path: townPath(town.Name), Title: s.word(language, "browse.town-title", town.Name),
		Crumbs:    []crumb{s.homeCrumb(language), s.townsCrumb(language), {town.Name, townPath(town.Name)}},
		Filters:   s.tradeFilters(town, language),
		Elsewhere: crumb{s.word(language, "browse.all-towns"), townsPath},
	}
	if trade != "" {
		name := s.phrases[language].trade(trade)
		found.Path, found.Title = townTradePath(town.Name, trade), s.word(language, "browse.town-trade-title", name, town.Name)
		found.Crumbs = append(found.Crumbs, crumb{name, found.Path})
		found.Elsewhere = crumb{s.word(language, "browse.other-towns", name), tradePath(trade)}
	}
	return found
}

// tradeFilters leads to the whole town, and then to each of its trades.
func (s *Site) tradeFilters(town *market.Town, language string) []shortcut {
	var trades []market.Headcount
	for _, trade := range slices.Sorted(maps.Keys(town.Trades)) {
		trades = append(trades, market.Headcount{Of: trade, Businesses: len(town.Trades[trade])})
	}
	filters := tradeShortcuts(trades, s.phrases[language], func(trade string) string { return townTradePath(town.Name, trade) })
	sortByName(filters)
	return slices.Insert(filters, 0, shortcut{s.word(language, "browse.every-trade"), townPath(town.Name), town.Lineup("", 0).Len()})
}

// shownTrade is the trade whose price and free time a business shows: the listing's, or else its own main one.
func shownTrade(business *market.Business, listed string) string {
	return cmp.Or(listed, business.MainTrade())
}

func (s *Site) newCard(business *market.Business, trade, language string) businessCard {
	words := locale.Of(language)
	place := slices.DeleteFunc([]string{business.Address, business.District}, func(part string) bool { return part == "" })
	card := businessCard{
		ID: business.ID, Name: business.Name, Sample: business.Sample,
		Trade: s.phrases[language].trade(trade), Place: strings.Join(place, ", "),
	}
	if price, ok := business.StartingPrice(trade); ok {
		card.Price = words.Price(price.String(), true)
	}
	if rating := business.Rating; rating != nil {
		card.Rating = writeAverage(rating.Average, words)
		card.Ratings = rating.Count
	}
	return card
}
