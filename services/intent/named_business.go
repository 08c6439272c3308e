package intent

import (
	"slices"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/market"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// settleBusiness looks the pending name up. It stays pending while several businesses fit.
func (d *Dialogue) settleBusiness(r *revision) {
	typed := r.after.GetPendingBusiness()
	r.after.PendingBusiness = ""
	if selected := r.selected.business; selected != nil {
		if !d.names.IsCalled(selected, typed) {
			r.notify("names.onlySelected", selected.Name)
		}
		return
	}
	found, isCut := d.businessesCalled(r, typed)
	if isCut && r.intent.GetTown() == "" {
		r.after.PendingBusiness = typed // The town is asked for, and narrows the search.
		return
	}
	doesTheWork := func(entry *market.Entry) bool { return d.tradeAt(entry, r.intent) != "" }
	if len(found) > 1 && len(r.said.Trade.Wanted) == 1 && !slices.ContainsFunc(found, doesTheWork) {
		r.notify("names.lacksTrade", found[0].Name)
		return
	}
	found = narrow(found, doesTheWork)
	found = narrow(found, func(entry *market.Entry) bool { return slices.ContainsFunc(r.said.Town.Wanted, entry.IsIn) })
	if staff := r.after.GetPendingStaff(); staff != "" {
		found = narrow(found, func(entry *market.Entry) bool { return len(d.names.Staff(r.Market.Listed(entry.ID), staff)) > 0 })
	}
	switch found = narrowByReply(r, found); len(found) {
	case 0:
		dropBusiness(r.intent)
	case 1:
		d.chooseBusiness(r, found[0])
	default:
		r.after.PendingBusiness = typed
		d.doubtBusiness(r, found)
	}
}

// businessesCalled looks in the intent's town, and then anywhere unless the
// message itself names that town. It gives a notice if there are none.
func (d *Dialogue) businessesCalled(r *revision, typed string) (found []*market.Entry, isCut bool) {
	town := r.intent.GetTown()
	if town != "" {
		found, isCut = d.names.Businesses(r.Market, typed, town)
		if len(found) > 0 {
			return found, isCut
		}
	}
	found, isCut = d.names.Businesses(r.Market, typed, "")
	switch {
	case town != "" && (isCut || len(found) > 0 && len(r.said.Town.Wanted) > 0):
		r.notify("names.notInTown", typed, town)
		return nil, false
	case len(found) == 0 && !isCut:
		r.notify("names.unknownBusiness", typed)
	}
	return found, isCut
}

// narrow keeps the entries that pass a test, unless none does.
func narrow(entries []*market.Entry, passes func(*market.Entry) bool) []*market.Entry {
	if len(entries) < 2 || !slices.ContainsFunc(entries, passes) {
		return entries
	}
	return slices.DeleteFunc(entries, func(entry *market.Entry) bool { return !passes(entry) })
}

// narrowByReply applies the answer to "which business?", if that was asked.
func narrowByReply(r *revision, entries []*market.Entry) []*market.Entry {
	entries = narrow(entries, func(entry *market.Entry) bool { return slices.Contains(r.before.GetRivalBusinesses(), entry.ID) })
	chosen := r.named.choice.Business
	return narrow(entries, func(entry *market.Entry) bool { return chosen != nil && entry.ID == chosen.ID })
}

// doubtBusiness asks which of several businesses is meant. Where they are too
// many to list, the usual questions for the trade and the town come first.
func (d *Dialogue) doubtBusiness(r *revision, rivals []*market.Entry) {
	dropBusiness(r.intent)
	if len(rivals) > maxOptions && (r.intent.GetTown() == "" || r.intent.GetTrade() == "") {
		return
	}
	for _, entry := range rivals {
		r.after.RivalBusinesses = append(r.after.RivalBusinesses, entry.ID)
	}
}

// chooseBusiness makes a business the only one to ask, unless the message wants a trade that it lacks.
func (d *Dialogue) chooseBusiness(r *revision, entry *market.Entry) {
	intent := r.intent
	if intent.GetBusiness() == entry.ID {
		return
	}
	trade := d.tradeAt(entry, intent)
	if !entry.IsIn(intent.GetTown()) {
		intent.Town, intent.District = entry.Town(), ""
	}
	if trade == "" && intent.GetTrade() != "" && len(r.said.Trade.Wanted) > 0 {
		r.notify("names.lacksTrade", entry.Name)
		dropBusiness(intent)
		return
	}
	if offered := slices.DeleteFunc(slices.Clone(r.said.Trade.Wanted), func(id string) bool { return !entry.HasTrade(id) }); len(offered) == 1 {
		trade = offered[0]
	}
	if !d.hasJob(trade, intent.GetJob()) {
		intent.Job = ""
	}
	intent.Trade = trade
	selection{business: r.Market.Listed(entry.ID)}.apply(intent)
}

// tradeAt gives the trade of a business that does the intent's work: the
// intent's own, or a neighbouring one, as a barber cuts hair. It is empty if there is none.
func (d *Dialogue) tradeAt(entry *market.Entry, intent *marketv1.Intent) string {
	if entry.HasTrade(intent.GetTrade()) {
		return intent.GetTrade()
	}
	trade, _ := d.lexicon.Trade(intent.GetTrade())
	if trade.Terms == nil {
		return ""
	}
	for _, neighbour := range trade.Terms.Neighbours {
		if entry.HasTrade(neighbour.Trade) {
			return neighbour.Trade
		}
	}
	return ""
}

func (d *Dialogue) hasJob(tradeID, jobID string) bool {
	trade, _ := d.lexicon.Trade(tradeID)
	return slices.ContainsFunc(trade.Jobs, func(job lexicon.Job) bool { return job.ID == jobID })
}
