package absence

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/intenthub/intenthub/gateway/web/panel/entries"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/visittext"
	"github.com/intenthub/intenthub/internal/platform/locale"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// card is a stranded visit as the list shows it.
type card struct {
	ID, When, What string
	Contact        *marketv1.Contact
	// Reasons say why it is stranded, and Remarks what else to weigh.
	Reasons, Remarks []string
	// Choices is nil where the sign-in can do nothing about it.
	Choices *choices
}

// choices is the buttons for one visit, or for all who attend a class.
type choices struct {
	// ID is unique on the page.
	ID string
	// Visits are the values of the form's "visit".
	Visits            []string
	Colleagues, Times []button
	// Entry, unless empty, is the id of the one visit, for moving it by hand.
	Entry string
	// Reason is the one suggested for cancelling.
	Reason string
}

// button is a remedy.
type button struct{ When, Who, Value string }

// group is one visit, or the attendees of one run of a class.
type group struct {
	Cards []*card
	// Together is nil unless there are several whose visits can be resolved.
	Together *choices
}

// First is the card that heads the group.
func (g *group) First() *card { return g.Cards[0] }

func (c *request) groups(visits []*ledgerv1.StrandedVisit) (groups []*group) {
	byRun := map[string]*group{}
	for _, visit := range visits {
		key := cmp.Or(visit.GetClassRun(), visit.GetEntry().GetHold().GetId())
		if byRun[key] == nil {
			byRun[key] = &group{}
			groups = append(groups, byRun[key])
		}
		byRun[key].Cards = append(byRun[key].Cards, c.card(visit))
	}
	for _, g := range groups {
		g.Together = together(g.Cards)
	}
	return groups
}

// together has the remedies that every one of the cards was offered.
func together(cards []*card) *choices {
	cards = slices.DeleteFunc(slices.Clone(cards), func(shown *card) bool { return shown.Choices == nil })
	if len(cards) < 2 {
		return nil
	}
	first := cards[0].Choices
	all := &choices{ID: "all-" + first.ID, Reason: first.Reason, Colleagues: slices.Clone(first.Colleagues), Times: slices.Clone(first.Times)}
	for _, shown := range cards {
		own := shown.Choices
		all.Visits = append(all.Visits, own.Visits...)
		all.Colleagues = slices.DeleteFunc(all.Colleagues, func(b button) bool { return !slices.Contains(own.Colleagues, b) })
		all.Times = slices.DeleteFunc(all.Times, func(b button) bool { return !slices.Contains(own.Times, b) })
	}
	return all
}

func (c *request) card(visit *ledgerv1.StrandedVisit) *card {
	entry := visit.GetEntry()
	items, span := market.Items(entry.GetVisit()), market.TimeOf(entry.GetVisit())
	shown := &card{
		ID: entry.GetHold().GetId(), When: c.When(span.Start) + "–" + c.Clock(span.End), What: describe(entry),
		Contact: entry.GetHold().GetContact(), Remarks: c.remarks(visit),
	}
	for _, stranded := range visit.GetItems() {
		item := items[min(int(stranded.GetPosition()), len(items)-1)]
		shown.Reasons = appendNew(shown.Reasons, c.reason(stranded.GetReason(), item))
	}
	if visit.GetResolvable() {
		shown.Choices = c.choices(visit)
	}
	return shown
}

// reason has words of its own for a business that lists nobody.
func (c *request) reason(reason string, item *marketv1.Item) string {
	if item.GetStaffName() == "" {
		if unnamed := c.Word("reason." + reason + ".unnamed"); unnamed != "" {
			return unnamed
		}
	}
	return strings.NewReplacer("{person}", item.GetStaffName(), "{service}", item.GetServiceName()).Replace(c.Word("reason." + reason))
}

func (c *request) remarks(visit *ledgerv1.StrandedVisit) (remarks []string) {
	entry := visit.GetEntry()
	switch {
	case entries.KindOf(entry) == "held":
		return []string{c.Word("remark.held", c.Clock(entry.GetHold().GetExpiresAt()/1000))}
	case !visit.GetResolvable():
		return []string{c.Word("remark.shared")}
	case market.TimeOf(entry.GetVisit()).Start <= time.Now().Unix():
		remarks = append(remarks, c.Word("remark.begun"))
	}
	if name := c.NameOf(visit.GetNamedStaff()); name != "" {
		remarks = append(remarks, c.Word("remark.named", name))
	}
	return remarks
}

func (c *request) choices(visit *ledgerv1.StrandedVisit) *choices {
	entry := visit.GetEntry()
	id := entry.GetHold().GetId()
	offered := &choices{ID: id, Entry: id, Visits: []string{visitValue(entry)}}
	if slices.ContainsFunc(visit.GetItems(), func(item *ledgerv1.StrandedItem) bool { return item.GetReason() == "person-away" }) {
		// It is for the customer, so it is in the business's language and says nothing of anyone's health.
		offered.Reason, _ = c.Pages.Word(locale.Language(c.Listing.Language), "cancel.suggested") // the word exists
	}
	for _, remedy := range visit.GetRemedies() {
		if remedy.GetStart() == market.TimeOf(entry.GetVisit()).Start {
			who := cmp.Or(c.names(newcomers(entry, remedy)), c.Listing.Name)
			offered.Colleagues = append(offered.Colleagues, button{Who: who, Value: remedyValue(remedy)})
		} else {
			offered.Times = append(offered.Times, button{When: c.When(remedy.GetStart()), Who: c.names(remedy.GetStaff()), Value: remedyValue(remedy)})
		}
	}
	return offered
}

// newcomers lists who would take over a part of the visit.
func newcomers(entry *ledgerv1.Entry, remedy *ledgerv1.Remedy) (staff []string) {
	for i, item := range market.Items(entry.GetVisit()) {
		if id := remedy.GetStaff()[i]; id != item.GetStaff() {
			staff = append(staff, id)
		}
	}
	return staff
}

func (c *request) names(staff []string) string {
	var names []string
	for _, id := range staff {
		names = appendNew(names, c.NameOf(id))
	}
	return visittext.Join(", ", names...)
}

// describe says what is done, and by whom.
func describe(entry *ledgerv1.Entry) string {
	var parts []string
	for _, item := range market.Items(entry.GetVisit()) {
		parts = appendNew(parts, visittext.Join(" · ", item.GetServiceName(), item.GetStaffName()))
	}
	return visittext.Join("; ", parts...)
}

func appendNew(texts []string, text string) []string {
	if slices.Contains(texts, text) {
		return texts
	}
	return append(texts, text)
}
