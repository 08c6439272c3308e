package intent

import (
	"cmp"
	"slices"
	"strings"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/words"
	"github.com/intenthub/intenthub/services/intent/names"
)

// naming is what a turn says about businesses and staff by name.
type naming struct {
	names.Reading
	// choice is the message read as a reply to "which business?".
	choice names.Choice
}

// readNames finds the names in the message, and leaves the rest for the parser.
func (d *Dialogue) readNames(r *revision) {
	r.named.Reading = d.names.Read(r.Text, names.Context{
		Market: r.Market, Town: r.intent.GetTown(), Trade: r.intent.GetTrade(),
		Business: r.Market.Listed(r.intent.GetBusiness()), IsReply: r.before != nil,
	})
	var rivals []*market.Business
	for _, id := range r.before.GetRivalBusinesses() {
		if business := r.Market.Listed(id); business != nil {
			rivals = append(rivals, business)
		}
	}
	if len(rivals) == 0 {
		return
	}
	r.named.choice = d.names.Choose(r.Text, rivals)
	if r.named.choice.IsWholeReply {
		r.named.Rest = "" // "drugi" is no date here
	}
}

// reviseNames applies the names of this message, and those of earlier ones that were still in doubt.
func (d *Dialogue) reviseNames(r *revision) {
	if r.named.IsEnglish && r.before == nil {
		r.said.Language = cmp.Or(r.said.Language, "en")
	}
	keepPendingNames(r)
	d.takeNamesBack(r)
	notePendingNames(r)
	if r.after.GetPendingBusiness() != "" {
		d.settleBusiness(r)
	}
	d.takeTradeFromName(r)
	if r.after.GetPendingStaff() != "" && r.after.GetPendingBusiness() == "" {
		d.settleStaff(r)
	}
	dropUnfitStaff(r)
}

// keepPendingNames carries over the names in doubt, unless the caller has chosen for the person.
func keepPendingNames(r *revision) {
	isDecided := r.Selection != nil || r.Set.GetBusiness() != "" || slices.Contains(r.Clear, "business") || r.named.choice.IsIndifferent
	if isDecided {
		return
	}
	r.after.PendingBusiness = r.before.GetPendingBusiness()
	if !slices.Contains(r.Clear, "staff") {
		r.after.PendingStaff = r.before.GetPendingStaff()
	}
}

// notePendingNames puts this message's names in place of the earlier ones.
func notePendingNames(r *revision) {
	businesses, people := r.named.Businesses.Wanted, r.named.People.Wanted
	if len(businesses) > 1 || len(people) > 1 {
		r.notify("names.oneAtATime")
	}
	if len(businesses) == 1 {
		r.after.PendingBusiness = businesses[0]
	}
	if len(people) == 1 {
		r.after.PendingStaff = people[0]
	}
}

// takeNamesBack applies "nie u Kasi", "ktokolwiek" and "gdzie indziej".
func (d *Dialogue) takeNamesBack(r *revision) {
	business := r.Market.Listed(r.intent.GetBusiness())
	for _, correction := range r.named.Corrections {
		switch correction {
		case names.AnyPerson:
			r.intent.Staff, r.after.PendingStaff = "", ""
		case names.OtherPerson:
			refuseStaff(r, business, r.intent.GetStaff())
		case names.AnyBusiness:
			leaveBusiness(r)
		case names.OtherBusiness:
			refuseBusiness(r)
		}
	}
	for _, typed := range r.named.Businesses.Refused {
		if business == nil || d.names.IsCalled(business, typed) {
			refuseBusiness(r)
		}
	}
	for _, typed := range r.named.People.Refused {
		if business == nil {
			refuseStaff(r, nil, "")
		} else if people := d.names.Staff(business, typed); len(people) > 0 {
			refuseStaff(r, business, people[0].ID)
		}
	}
}

// leaveBusiness opens the search to every business, unless the caller has selected one. It reports whether it did.
func leaveBusiness(r *revision) bool {
	if business := r.selected.business; business != nil {
		r.notify("names.onlySelected", business.Name)
		return false
	}
	r.after.PendingBusiness, r.after.PendingStaff = "", ""
	dropBusiness(r.intent)
	return true
}

func refuseBusiness(r *revision) {
	earlierTown := r.before.GetIntent().GetTown()
	isReplaced := len(r.named.Businesses.Wanted) > 0 || earlierTown != "" && earlierTown != r.intent.GetTown()
	if leaveBusiness(r) && !isReplaced {
		r.notify("names.cannotExcludeBusiness")
	}
}

// takeTradeFromName fills an empty trade from a name such as "Barber Bros".
func (d *Dialogue) takeTradeFromName(r *revision) {
	if r.intent.GetTrade() != "" || r.named.TradeWords == "" || len(r.said.Trade.Wanted) > 0 {
		return
	}
	business := r.Market.Listed(r.intent.GetBusiness())
	var trades []string
	for _, hit := range d.lexicon.Cues(words.Split(r.named.TradeWords)) {
		if hit.Strength >= lexicon.Need && (business == nil || slices.Contains(tradesOf(business), hit.Trade)) {
			trades = append(trades, hit.Trade)
		}
	}
	trades = slices.Compact(trades)
	if len(trades) == 1 {
		r.intent.Trade = trades[0]
	}
}

// askWhichBusiness puts the question about rival businesses before any other.
func (d *Dialogue) askWhichBusiness(r *revision) {
	rivals := r.after.GetRivalBusinesses()
	if len(rivals) == 0 {
		return
	}
	book := phrasebook{d.questions.In(r.language())}
	var labels []string
	for _, id := range rivals[:min(len(rivals), maxOptions)] {
		if business := r.Market.Listed(id); business != nil {
			place := slices.DeleteFunc([]string{business.Address, business.District, business.Town}, func(part string) bool { return part == "" })
			labels = append(labels, business.Name+" ("+strings.Join(place, ", ")+")")
		}
	}
	switch {
	case len(rivals) > maxOptions && len(labels) > 0:
		r.after.Question = book.which("names.whichOfMany", labels)
	case len(labels) > 0:
		r.after.Question = book.which("names.whichBusiness", labels)
	}
}

// notedName reports whether the reply gave or withdrew a name that still waits for a town or a trade.
func (r *revision) notedName() bool {
	isSame := r.after.GetPendingBusiness() == r.before.GetPendingBusiness() && r.after.GetPendingStaff() == r.before.GetPendingStaff()
	return !isSame && len(r.notices) == 0
}
