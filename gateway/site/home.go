package site

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"weak"

	"github.com/intenthub/intenthub/gateway/page"
	"github.com/intenthub/intenthub/internal/market"
)

// maxListed is the most businesses on the home page.
const maxListed = 24

// homeEdition is the home page of one market, which it does not keep alive.
type homeEdition struct {
	market   weak.Pointer[market.Market]
	articles map[string]*article // by language
}

type listing struct {
	ID, Name, Town, Trade string
	Sample                bool
}

func (s *Site) findHome(r *http.Request) (*article, error) {
	current, edition := s.config.Market.Current(), s.home.Load()
	if edition == nil || edition.market.Value() != current {
		edition = &homeEdition{weak.Make(current), map[string]*article{}}
		for _, language := range page.Languages() {
			title, err := s.set.Word(language, "home.title")
			if err == nil {
				edition.articles[language], err = s.compose(heading{Path: "/", Title: title, Language: language}, "home.md", s.listings(current, language))
			}
			if err != nil {
				return nil, err
			}
		}
		s.home.Store(edition)
	}
	return edition.articles[page.Language(r)], nil
}

// listings shows the market's breadth: a business of each trade, town by town.
func (s *Site) listings(current *market.Market, language string) (listed []listing) {
	for _, town := range current.Towns() {
		for _, id := range slices.Sorted(maps.Keys(town.Trades)) {
			if len(listed) == maxListed {
				return listed
			}
			trade, _ := s.config.Lexicon.Trade(id)
			name := trade.Name.PL
			if language == "en" {
				name = trade.Name.EN
			}
			entry := town.Trades[id][0].Entry
			listed = append(listed, listing{entry.GetId(), entry.GetName(), town.Name, cmp.Or(name, id), entry.GetSample()})
		}
	}
	return listed
}
