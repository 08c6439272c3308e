package intent

import (
	"maps"
	"slices"
	"strings"

	"github.com/intenthub/intenthub/internal/market"
	"github.com/intenthub/intenthub/internal/pricelist"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/intent/parser"
)

// maxWording is how many messages about the work a conversation keeps: its first, and the latest ones.
const maxWording = 8

// wordingAfter adds a message to what has been said about the work. Another trade starts afresh.
func wordingAfter(before *marketv1.Conversation, intent *marketv1.Intent, message string) []string {
	wording := slices.Clone(before.GetWording())
	if earlier := before.GetIntent().GetTrade(); earlier != "" && earlier != intent.GetTrade() {
		wording = nil
	}
	if message == "" {
		return wording
	}
	if len(wording) == maxWording {
		wording = slices.Delete(wording, 1, 2)
	}
	return append(wording, message)
}

// findTrade settles a trade that the cues left open. It tries the treatments
// that the lexicon knows, and then the words of the catalogue's own lines.
func (d *Dialogue) findTrade(intent *marketv1.Intent, said *parser.Reading, wording []string, m *market.Market) {
	if len(wording) == 0 || said.TradeNamed {
		return
	}
	message := strings.Join(wording, "; ")
	rivals := said.Trade.Wanted
	if len(rivals) == 0 {
		rivals = d.reader.TradesNamedBy(said.Wording)
	}
	if len(rivals) != 1 {
		rivals = d.narrowByCatalogue(rivals, message, m, m.Town(intent.GetTown()))
	}
	said.Trade.Wanted = rivals
	if len(rivals) == 1 {
		intent.Trade = rivals[0]
	}
}

// narrowByCatalogue keeps the rivals that have a line for the message. Without rivals, any trade may.
func (d *Dialogue) narrowByCatalogue(rivals []string, message string, m *market.Market, town *market.Town) []string {
	if len(rivals) == 0 {
		return mostVoted(d.tradesListing(message, m, town))
	}
	if town == nil {
		return rivals
	}
	offered := slices.DeleteFunc(slices.Clone(rivals), func(trade string) bool {
		return !market.NewSearch(d.reader, pricelist.Wanted{Trade: trade, Wording: []string{message}}).IsListedIn(town)
	})
	if len(offered) == 0 {
		return rivals
	}
	return offered
}

// tradesListing counts the words that a message shares with each trade's lines, in a town or else anywhere.
func (d *Dialogue) tradesListing(message string, m *market.Market, town *market.Town) map[string]int {
	counts, typed := map[string]int{}, d.reader.Words(message)
	if len(typed) == 0 {
		return nil
	}
	if town != nil {
		town.TradesListing(d.reader, typed, counts)
		return counts
	}
	for town := range m.EachTown() {
		town.TradesListing(d.reader, typed, counts)
	}
	return counts
}

func mostVoted(counts map[string]int) (trades []string) {
	for _, trade := range slices.Sorted(maps.Keys(counts)) {
		switch {
		case len(trades) == 0 || counts[trade] > counts[trades[0]]:
			trades = []string{trade}
		case counts[trade] == counts[trades[0]]:
			trades = append(trades, trade)
		}
	}
	return trades
}

// isOtherWork reports whether the latest message may change which line bids. Small talk does not.
func (d *Dialogue) isOtherWork(before *marketv1.Conversation, intent *marketv1.Intent, wording []string, m *market.Market) bool {
	trade, earlier := intent.GetTrade(), before.GetIntent()
	if earlier == nil || earlier.GetTrade() != trade || earlier.GetJob() != intent.GetJob() {
		return true
	}
	if slices.Equal(wording, before.GetWording()) {
		return false
	}
	was := d.reader.Request(trade, pricelist.Wanted{Trade: trade, Job: intent.GetJob(), Wording: before.GetWording()})
	is := d.reader.Request(trade, pricelist.Wanted{Trade: trade, Job: intent.GetJob(), Wording: wording})
	if is.String() != was.String() {
		return true
	}
	town := m.Town(intent.GetTown())
	if town == nil {
		return false
	}
	counts := map[string]int{}
	town.TradesListing(d.reader, is.WordsBeyond(was), counts)
	return counts[trade] > 0
}
