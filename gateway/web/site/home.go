package site

import (
	"maps"
	"net/http"
	"slices"

	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/domain/market"
)

// The home page names so many towns, as many trades, and so many businesses. The listings have the rest.
const (
	maxShortcuts = 10
	maxFeatured  = 5
)

// homeLinks are the home page's ways into the market.
type homeLinks struct {
	Towns, Trades []shortcut
	Featured      []featured
}

type featured struct {
	ID, Name, Town, Trade string
	Sample                bool
}

// homeKey is all that the home page takes from the market.
type homeKey struct {
	layout   market.Version
	featured [maxFeatured]featured
}

func (s *Site) findHome(r *http.Request) (*article, error) {
	current := s.config.Market.Current()
	chosen := chooseFeatured(current, s.censusOf(current))
	key := homeKey{layout: current.Versions().Layout}
	copy(key.featured[:], chosen)
	articles, err := s.home.of(key, func() (map[string]*article, error) { return s.composeHome(current, chosen) })
	return articles[page.Language(r)], err
}

func (s *Site) composeHome(current *market.Market, chosen []featured) (map[string]*article, error) {
	articles, census := map[string]*article{}, s.censusOf(current)
	for _, language := range page.Languages() {
		title, err := s.set.Word(language, "home.title")
		if err != nil {
			return nil, err
		}
		book := s.phrases[language]
		head := heading{Path: "/", Title: title, Language: language, Description: s.facts.in(language).Company.Description, Chat: openChat(current, book)}
		links := homeLinks{
			Towns:    townShortcuts(firstOf(census.LargestTowns, maxShortcuts), townPath),
			Trades:   tradeShortcuts(firstOf(census.Trades, maxShortcuts), book, tradePath),
			Featured: withTradeNames(chosen, book),
		}
		if articles[language], err = s.compose(head, "home.md", links); err != nil {
			return nil, err
		}
	}
	return articles, nil
}

// chooseFeatured takes a business from each of the largest towns, and others each day. Each Trade is an id.
func chooseFeatured(current *market.Market, census *market.Census) (chosen []featured) {
	day := lineupDay()
	for i, large := range firstOf(census.LargestTowns, maxFeatured) {
		town := current.Town(large.Of)
		trades := slices.Sorted(maps.Keys(town.Trades))
		if len(trades) == 0 {
			continue
		}
		trade := trades[(int(day)+i)%len(trades)]
		first := town.Lineup(trade, day).At(0)
		chosen = append(chosen, featured{first.ID, first.Name, town.Name, trade, first.Sample})
	}
	return chosen
}

func withTradeNames(chosen []featured, book phrasebook) []featured {
	named := slices.Clone(chosen)
	for i := range named {
		named[i].Trade = book.trade(named[i].Trade)
	}
	return named
}

func firstOf[T any](all []T, most int) []T { return all[:min(len(all), most)] }
