package site

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/intenthub/intenthub/gateway/page"
	"github.com/intenthub/intenthub/internal/lexicon"
	"github.com/intenthub/intenthub/internal/market"
)

// maxSuggested is how many towns, trades or examples the conversation suggests at a time.
const maxSuggested = 3

// chat is the booking conversation of a page.
type chat struct {
	// Business is the only one to ask, about one of Services. It is empty on the home page.
	Business string
	Services []priceLine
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
	// Common holds the trades with the most businesses.
	Common []string `json:"common,omitempty"`
}

// phrasebook is what the scripts can say in one language.
type phrasebook struct {
	Words map[string]string `json:"words"`
	// Names holds, by trade, its jobs' names by id, and its own under "".
	Names map[string]map[string]string `json:"names"`
}

func (p phrasebook) trade(id string) string { return cmp.Or(p.Names[id][""], id) }

func readPhrasebooks(known *lexicon.Lexicon) (map[string]phrasebook, error) {
	books := map[string]phrasebook{}
	for _, language := range page.Languages() {
		words, err := scriptWords(language)
		if err != nil {
			return nil, fmt.Errorf("site: the scripts' words in %q: %w", language, err)
		}
		books[language] = phrasebook{words, tradeNames(known, language)}
	}
	return books, nil
}

func scriptWords(language string) (map[string]string, error) {
	text, err := files.ReadFile("words/" + language + ".yaml")
	if err != nil {
		return nil, err
	}
	all, words := map[string]string{}, map[string]string{}
	err = yaml.Unmarshal(text, &all)
	for key, word := range all {
		if name, ok := strings.CutPrefix(key, "script."); ok {
			words[name] = word
		}
	}
	return words, err
}

func tradeNames(known *lexicon.Lexicon, language string) map[string]map[string]string {
	pick := func(names lexicon.Names) string {
		if language == "en" {
			return names.EN
		}
		return names.PL
	}
	names := map[string]map[string]string{}
	for _, trade := range known.Trades() {
		names[trade.ID] = map[string]string{"": pick(trade.Name)}
		for _, job := range trade.Jobs {
			names[trade.ID][job.ID] = pick(job.Name)
		}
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
	open := &chat{Script: script{book, map[string][]string{}, commonest(inAll)}}
	for trade, counts := range byTown {
		open.Script.Towns[trade] = commonest(counts)
	}
	for i, trade := range open.Script.Common {
		towns := open.Script.Towns[trade]
		open.Examples = append(open.Examples, example{book.trade(trade), towns[i%len(towns)]})
	}
	return open
}

func commonest(counts map[string]int) []string {
	names := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	return names[:min(len(names), maxSuggested)]
}
