package market

import (
	"cmp"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// Census counts the listed businesses by town and trade. It holds for as long as the market's Layout version does.
type Census struct {
	// Towns is in Polish alphabetical order. LargestTowns has the same, the largest first.
	Towns, LargestTowns []Headcount
	// Trades has the commonest first.
	Trades []Headcount
	// TownsOf holds each trade's towns, in the order of Towns.
	TownsOf map[string][]Headcount
}

// Headcount is the number of businesses in a town, which it names, or of a trade, whose id it has.
type Headcount struct {
	Of         string
	Businesses int
}

// Census reads every town, so its callers keep the result.
func (m *Market) Census() *Census {
	census := &Census{TownsOf: map[string][]Headcount{}}
	ofTrade := map[string]int{}
	towns, alphabet := m.Towns(), collate.New(language.Polish)
	slices.SortStableFunc(towns, func(a, b *Town) int { return alphabet.CompareString(a.Name, b.Name) })
	for _, town := range towns {
		census.Towns = append(census.Towns, Headcount{town.Name, len(town.entries)})
		for trade, entries := range town.Trades {
			census.TownsOf[trade] = append(census.TownsOf[trade], Headcount{town.Name, len(entries)})
			ofTrade[trade] += len(entries)
		}
	}
	for trade, businesses := range ofTrade {
		census.Trades = append(census.Trades, Headcount{trade, businesses})
	}
	slices.SortFunc(census.Trades, largestFirst)
	census.LargestTowns = slices.SortedFunc(slices.Values(census.Towns), largestFirst)
	return census
}

func largestFirst(a, b Headcount) int {
	return cmp.Or(cmp.Compare(b.Businesses, a.Businesses), cmp.Compare(a.Of, b.Of))
}
