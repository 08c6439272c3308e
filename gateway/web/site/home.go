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

func (s *Site) findHome(r *http.Request) (*article, error) {
	articles, err := s.home.of(s.config.Market.Current(), s.composeHome)
	return articles[page.Language(r)], err
}

func (s *Site) composeHome(current *market.Market) (map[string]*article, error) {
	articles := map[string]*article{}
	for _, language := range page.Languages() {
		title, err := s.set.Word(language, "home.title")
		if err != nil {
			return nil, err
		}
		head := heading{Path: "/", Title: title, Language: language, Description: s.facts.Company.Description, Chat: openChat(current, s.phrases[language])}
		if articles[language], err = s.compose(head, "home.md", s.listings(current, language)); err != nil {
			return nil, err
		}
	}
	return articles, nil
}

// listings shows the market's breadth: a business of each trade, town by town.
func (s *Site) listings(current *market.Market, language string) (listed []listing) {
	for _, town := range current.Towns() {
		for _, id := range slices.Sorted(maps.Keys(town.Trades)) {
			if len(listed) == maxListed {
				return listed
			}
			first := town.Trades[id][0]
			listed = append(listed, listing{first.ID, first.Name, town.Name, s.phrases[language].trade(id), first.Sample})
		}
	}
	return listed
}
