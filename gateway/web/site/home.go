package site

import (
	"maps"
	"net/http"
	"slices"

	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/domain/market"
)

// maxListed is the most businesses on the home page.
const maxListed = 24

type listing struct {
	ID, Name, Town, Trade string
	Sample                bool
}

// homeKey is all that the home page takes from the market.
type homeKey struct {
	layout market.Version
	listed [maxListed]listing
}

func (s *Site) findHome(r *http.Request) (*article, error) {
	current := s.config.Market.Current()
	listed := listings(current)
	key := homeKey{layout: current.Versions().Layout}
	copy(key.listed[:], listed)
	articles, err := s.home.of(key, func() (map[string]*article, error) { return s.composeHome(current, listed) })
	return articles[page.Language(r)], err
}

func (s *Site) composeHome(current *market.Market, listed []listing) (map[string]*article, error) {
	articles := map[string]*article{}
	for _, language := range page.Languages() {
		title, err := s.set.Word(language, "home.title")
		if err != nil {
			return nil, err
		}
		head := heading{Path: "/", Title: title, Language: language, Description: s.facts.Company.Description, Chat: openChat(current, s.phrases[language])}
		if articles[language], err = s.compose(head, "home.md", withTradeNames(listed, s.phrases[language])); err != nil {
			return nil, err
		}
	}
	return articles, nil
}

// listings shows the market's breadth: a business of each trade, town by town. Each Trade is an id.
func listings(current *market.Market) (listed []listing) {
	for _, town := range current.Towns() {
		for _, id := range slices.Sorted(maps.Keys(town.Trades)) {
			if len(listed) == maxListed {
				return listed
			}
			first := town.Trades[id][0]
			listed = append(listed, listing{first.ID, first.Name, town.Name, id, first.Sample})
		}
	}
	return listed
}

func withTradeNames(listed []listing, book phrasebook) []listing {
	named := slices.Clone(listed)
	for i := range named {
		named[i].Trade = book.trade(named[i].Trade)
	}
	return named
}
