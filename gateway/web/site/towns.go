package site

import (
	"net/http"
	"slices"

	"golang.org/x/text/collate"
	textlanguage "golang.org/x/text/language"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apierror"
)

const shortcutsPerPage = 120

func (s *Site) censusOf(current *market.Market) *market.Census {
	census, _ := s.census.of(current.Versions().Layout, func() (*market.Census, error) { return current.Census(), nil })
	return census
}

func (s *Site) listTowns(r *http.Request, language string) (*listing, error) {
	towns := s.censusOf(s.config.Market.Current()).Towns
	shown, err := readPager(r, len(towns), shortcutsPerPage)
	if err != nil {
		return nil, err
	}
	return &listing{
		Path: townsPath, Title: s.word(language, "browse.towns-title"), Lead: s.word(language, "browse.towns-lead"),
		Crumbs:    []crumb{s.homeCrumb(language), s.townsCrumb(language)},
		Index:     townShortcuts(towns[shown.first:shown.end], townPath),
		Elsewhere: crumb{s.word(language, "browse.all-trades"), tradesPath},
		pager:     shown,
	}, nil
}

func (s *Site) listTrades(r *http.Request, language string) (*listing, error) {
	trades := tradeShortcuts(s.censusOf(s.config.Market.Current()).Trades, s.phrases[language], tradePath)
	shown, err := readPager(r, len(trades), shortcutsPerPage)
	if err != nil {
		return nil, err
	}
	sortByName(trades)
	return &listing{
		Path: tradesPath, Title: s.word(language, "browse.trades-title"), Lead: s.word(language, "browse.trades-lead"),
		Crumbs:    []crumb{s.homeCrumb(language), s.tradesCrumb(language)},
		Index:     trades[shown.first:shown.end],
		Elsewhere: crumb{s.word(language, "browse.all-towns"), townsPath},
		pager:     shown,
	}, nil
}

func (s *Site) listTownsOfTrade(r *http.Request, language string) (*listing, error) {
	trade := r.PathValue("trade")
	towns := s.censusOf(s.config.Market.Current()).TownsOf[trade]
	if len(towns) == 0 {
		return nil, apierror.NotFound.Withf("No business of this trade is listed. %s has the trades.", tradesPath)
	}
	shown, err := readPager(r, len(towns), shortcutsPerPage)
	if err != nil {
		return nil, err
	}
	name := s.phrases[language].trade(trade)
	return &listing{
		Path: tradePath(trade), Title: s.word(language, "browse.trade-title", name), Lead: s.word(language, "browse.trade-lead", len(towns)),
		Crumbs:    []crumb{s.homeCrumb(language), s.tradesCrumb(language), {name, tradePath(trade)}},
		Index:     townShortcuts(towns[shown.first:shown.end], func(town string) string { return townTradePath(town, trade) }),
		Elsewhere: crumb{s.word(language, "browse.all-towns"), townsPath},
		pager:     shown,
	}, nil
}

func townShortcuts(towns []market.Headcount, pathOf func(town string) string) (shortcuts []shortcut) {
	for _, town := range towns {
		shortcuts = append(shortcuts, shortcut{town.Of, pathOf(town.Of), town.Businesses})
	}
	return shortcuts
}

func tradeShortcuts(trades []market.Headcount, book phrasebook, pathOf func(trade string) string) (shortcuts []shortcut) {
	for _, trade := range trades {
		shortcuts = append(shortcuts, shortcut{book.trade(trade.Of), pathOf(trade.Of), trade.Businesses})
	}
	return shortcuts
}

// sortByName uses the Polish alphabet, which has the English one in it.
func sortByName(shortcuts []shortcut) {
	alphabet := collate.New(textlanguage.Polish)
	slices.SortStableFunc(shortcuts, func(a, b shortcut) int { return alphabet.CompareString(a.Name, b.Name) })
}
