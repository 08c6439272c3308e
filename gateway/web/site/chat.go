package site

import (
	"cmp"
	"maps"
	"slices"

	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/locale"
)

// maxSuggested is how many towns, trades or examples the conversation suggests at a time.
const maxSuggested = 3

// chat is the booking conversation of a page.
type chat struct {
	// Business is the only one to ask. It is empty on the home page.
	Business string
	Examples []example
	Script   script
}

// example is a request that the market can answer.
type example struct{ Trade, Town string }

// script is the JSON that static/chat-words.js reads from the page.
type script struct {
	phrasebook
	// Towns holds, by trade, the towns with the most businesses of it.
	Towns map[string][]string `json:"towns,omitempty"`
	// Common names the trades with the most businesses.
	Common []string `json:"common,omitempty"`
}

// phrasebook is what the scripts can say in one language.
type phrasebook struct {
	Words map[string]string `json:"words"`
	// Lacks names, by its id, each need that an offer may not meet.
	Lacks map[string]string `json:"lacks"`
	// trades holds each trade's name by its id.
	trades map[string]string
}

func (p phrasebook) trade(id string) string { return cmp.Or(p.trades[id], id) }

func phrasebooks(set *page.Set, known *lexicon.Lexicon) map[string]phrasebook {
	books := map[string]phrasebook{}
	for _, language := range page.Languages() {
		book := phrasebook{Words: set.Words(language, "script."), trades: tradeNames(known, language)}
		book.Words["lacks"], book.Lacks = locale.Of(language).LacksWords()
		books[language] = book
	}
	return books
}

func tradeNames(known *lexicon.Lexicon, language string) map[string]string {
	names := map[string]string{}
	for _, trade := range known.Trades() {
		names[trade.ID] = trade.Name.In(language)
	}
	return names
}

// openChat is the conversation with the whole market. It suggests what the market has most of.
func openChat(current *market.Market, book phrasebook) *chat {
	inAll, byTown := map[string]int{}, map[string]map[string]int{}
	for _, town := range current.Towns() {
		for trade, businesses := range town.Trades {
			if byTown[trade] == nil {
				byTown[trade] = map[string]int{}
			}
			byTown[trade][town.Name] = len(businesses)
			inAll[trade] += len(businesses)
		}
	}
	open := &chat{Script: script{phrasebook: book, Towns: map[string][]string{}}}
	for trade, counts := range byTown {
		open.Script.Towns[trade] = commonest(counts)
	}
	for i, trade := range commonest(inAll) {
		open.Script.Common = append(open.Script.Common, book.trade(trade))
		towns := open.Script.Towns[trade]
		open.Examples = append(open.Examples, example{book.trade(trade), towns[i%len(towns)]})
	}
	return open
}

func commonest(counts map[string]int) []string {
	names := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	return names[:min(len(names), maxSuggested)]
}
