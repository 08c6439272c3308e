package agenda

import (
	"html/template"
	"slices"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/gateway/web/panel/entries"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/visittext"
	"github.com/intenthub/intenthub/internal/platform/locale"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// card is an entry as its page shows it.
type card struct {
	*ledgerv1.Entry
	ID, Kind, Day, When, Until, Price string
	Imported                          bool
	// Items has a line for each, where the visit has several.
	Items []string
	// People is how many customers it is for.
	People int
}

type entryPage struct {
	card
	// Form moves the entry, and Cancel asks for a reason.
	Form   *entryForm
	Cancel *form.Form
	// Related are the coming visits with the same phone, Series those entered with it, and Attendees the rest of its class.
	Related, Series, Attendees []card
	// Later counts the visits of its series that follow.
	Later int
	// Done and Told report what has just happened.
	Done []string
	Told []template.HTML

	IsNew, IsShared, Movable, Correctable, Blocked bool
	// Moving keeps the form for moving open.
	Moving bool
}

func (c *request) card(entry *ledgerv1.Entry) card {
	words, visit := locale.Of(c.Language), entry.GetVisit()
	shown := card{
		Entry: entry, ID: entry.GetHold().GetId(), Kind: entries.KindOf(entry),
		Day: entries.DayOf(entry), When: words.When(visit.GetStart()), Until: c.Clock(market.TimeOf(visit).End),
	}
	if visit.GetPrice() != nil {
		shown.Price = words.Price(visit.GetPrice().GetAmount(), visit.GetPriceFrom())
	}
	_, shown.People = market.PartyOf(visit)
	shown.Imported = entry.GetKind() == ledgerv1.EntryKind_ENTRY_KIND_IMPORTED
	for _, item := range visit.GetItems() {
		span := market.TimeOf(item)
		shown.Items = append(shown.Items, visittext.Join(" · ", c.Clock(span.Start)+"–"+c.Clock(span.End), item.GetServiceName(), item.GetStaffName()))
	}
	return shown
}

// Canceller is "business" or "customer". It is empty for a block, for a hold that was never booked, and where it is not known.
func (c card) Canceller() string {
	if c.GetKind() == ledgerv1.EntryKind_ENTRY_KIND_BLOCK || c.GetHold().GetConfirmedAt() == 0 {
		return ""
	}
	return c.GetCancelledBy()
}

// Staff names each of the visit's people.
func (c card) Staff() string { return visittext.People(c.GetVisit()) }

func (c *request) cards(entries []*ledgerv1.Entry) []card {
	cards := make([]card, len(entries))
	for i, entry := range entries {
		cards[i] = c.card(entry)
	}
	return cards
}

func (c *request) find(id string) (*ledgerv1.GetEntryResponse, error) {
	return c.ledger.Agenda.GetEntry(c.R.Context(), &ledgerv1.GetEntryRequest{Business: c.Business, OnlyStaff: c.OnlyStaff, Entry: id})
}

// entry shows one entry, and does what its buttons ask.
func (c *request) entry() error {
	found, err := c.find(c.R.PathValue("id"))
	if err != nil {
		return err
	}
	p := c.newEntryPage(found.GetEntry())
	if c.isSaving() {
		done, err := c.act(p)
		if err != nil {
			return err
		}
		if p.Form.isDone() && !p.Cancel.Refused() {
			return c.showDone(p.ID, done)
		}
	}
	if p.Movable {
		c.listFree(p.Form, &ledgerv1.ListFreeRequest{Service: p.GetVisit().GetService(), Moving: &p.ID})
	}
	if err := c.addOthers(p, found.GetRelated()); err != nil {
		return err
	}
	blocked, err := c.blockedPhones()
	if err != nil {
		return err
	}
	p.Blocked = slices.Contains(blocked, p.GetHold().GetContact().GetPhone())
	if err := c.report(p); err != nil {
		return err
	}
	return c.Show(max(p.Form.status(), statusOf(p.Cancel)), "entry", p)
}

func (c *request) newEntryPage(entry *ledgerv1.Entry) *entryPage {
	p := &entryPage{card: c.card(entry), IsShared: market.IsShared(entry.GetVisit())}
	p.Form = c.timeForm("staff.same", p.Day, c.Clock(market.TimeOf(entry.GetVisit()).Start))
	p.Cancel = form.Of(limited(c.inputs().Input("text", "reason"), maxReason))
	p.Cancel.Fill(c.R.Form)
	p.Movable = c.IsHosted() && (p.Kind == "confirmed" || p.Kind == "block")
	p.Moving = slices.ContainsFunc([]string{"date", "time", "staff"}, c.R.Form.Has)
	p.Correctable = c.isCorrectable(p.card)
	return p
}

// addOthers gives the page the entry's series, its class, and the customer's visits outside that series.
func (c *request) addOthers(p *entryPage, related []*ledgerv1.Entry) error {
	linked, err := c.linked(p.card)
	p.Series, p.Attendees = c.cards(linked.GetSeries()), c.cards(linked.GetAttendees())
	p.Later = countLater(p.card, linked.GetSeries())
	p.Related = slices.DeleteFunc(c.cards(related), func(other card) bool {
		return slices.ContainsFunc(p.Series, func(member card) bool { return member.ID == other.ID })
	})
	return err
}

// linked is nil for an entry that can have neither a series nor a class.
func (c *request) linked(entry card) (*ledgerv1.ListLinkedResponse, error) {
	if entry.GetKind() != ledgerv1.EntryKind_ENTRY_KIND_ENTERED && entry.GetVisit().GetSeatsLeft() == 0 {
		return nil, nil
	}
	return c.ledger.Agenda.ListLinked(c.R.Context(), &ledgerv1.ListLinkedRequest{Business: c.Business, OnlyStaff: c.OnlyStaff, Entry: entry.ID})
}

// countLater counts the visits of a series that start after one.
func countLater(entry card, series []*ledgerv1.Entry) (later int) {
	for _, other := range series {
		if market.TimeOf(other.GetVisit()).Start > market.TimeOf(entry.GetVisit()).Start {
			later++
		}
	}
	return later
}
