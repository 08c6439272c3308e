package agenda

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/intenthub/intenthub/gateway/web/panel/entries"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/locale"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// maxTogether bounds the entries that are cancelled at once.
const maxTogether = 100

// card is an entry as its page shows it.
type card struct {
	*ledgerv1.Entry
	ID, Kind, Day, When, Until, Price string
	Imported                          bool
	// Items has a line for each, where the visit has several.
	Items []string
}

type entryPage struct {
	card
	Form             *timeForm
	Related, Changed []card
	Done             string
	Movable, Blocked bool
	// Moving keeps the form for moving open.
	Moving bool
}

func (c *request) card(entry *ledgerv1.Entry) card {
	words, visit := locale.Of(c.Language), entry.GetVisit()
	shown := card{Entry: entry, ID: entry.GetHold().GetId(), Kind: entries.KindOf(entry), Day: entries.DayOf(entry), When: words.When(visit.GetStart()), Until: c.Clock(entries.SpanOf(entry.GetVisit()).End)}
	if visit.GetPrice() != nil {
		shown.Price = words.Price(visit.GetPrice().GetAmount(), visit.GetPriceFrom())
	}
	shown.Imported = entries.IsImported(entry)
	for _, item := range visit.GetItems() {
		span := entries.SpanOf(item)
		shown.Items = append(shown.Items, join(" · ", c.Clock(span.Start)+"–"+c.Clock(span.End), item.GetServiceName(), item.GetStaffName()))
	}
	return shown
}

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
	entry := found.GetEntry()
	span, phone := entries.SpanOf(entry.GetVisit()), entry.GetHold().GetContact().GetPhone()
	p := &entryPage{card: c.card(entry), Moving: c.Posted()}
	p.Form = c.timeForm("staff.same", p.Day, c.Clock(span.Start))
	if c.Posted() && c.Param("action") != "look" {
		done, err := c.act(p)
		if err := p.Form.ShowError(err); err != nil {
			return err
		}
		if !p.Form.Refused() {
			return c.Redirect("/panel/entry/" + p.ID + "?" + done.Encode())
		}
	}
	p.Movable = c.IsHosted() && p.Kind == "confirmed"
	if p.Movable {
		p.Form.Free = c.freeStarts(p.Form, entry.GetVisit().GetService(), &p.ID)
	}
	p.Related = c.cards(found.GetRelated())
	record, err := c.record(0)
	if err != nil {
		return err
	}
	p.Blocked = slices.Contains(record.GetBlockedPhones(), phone)
	if err := c.report(p); err != nil {
		return err
	}
	return c.Show(p.Form.status(), "entry", p)
}

// act returns the parameters with which the next page reports what was done.
func (c *request) act(p *entryPage) (done url.Values, err error) {
	ctx, action := c.R.Context(), c.Param("action")
	done = url.Values{"done": {action}}
	switch action {
	case "move":
		start := p.Form.instant("time")
		if !p.Form.Refused() {
			_, err = c.ledger.Agenda.MoveEntry(ctx, &ledgerv1.MoveEntryRequest{Business: c.Business, OnlyStaff: c.OnlyStaff, Entry: p.ID, Start: start, Staff: p.Form.Value("staff")})
		}
	case "cancel":
		done["also"] = c.alsoTicked()
		for _, id := range append(c.alsoTicked(), p.ID) {
			_, failed := c.ledger.Agenda.CancelEntry(ctx, &ledgerv1.CancelEntryRequest{Business: c.Business, OnlyStaff: c.OnlyStaff, Entry: id})
			err = cmp.Or(err, failed)
		}
	case "no-show", "came":
		_, err = c.ledger.Agenda.MarkNoShow(ctx, &ledgerv1.MarkNoShowRequest{Business: c.Business, OnlyStaff: c.OnlyStaff, Entry: p.ID, NoShow: action == "no-show"})
	case "block", "unblock":
		if !c.IsOwner() {
			return nil, apierror.Forbidden
		}
		err = c.blockPhone(p.GetHold().GetContact().GetPhone(), action == "block")
	default:
		err = apierror.InvalidInput
	}
	return done, err
}

// alsoTicked lists the related entries that are cancelled with this one.
func (c *request) alsoTicked() []string {
	ids := c.R.Form["also"]
	return slices.Clone(ids[:min(len(ids), maxTogether)])
}

// report lists the bookings that have just changed, so that the page can say who has been told and whom to ring.
func (c *request) report(p *entryPage) error {
	done := c.R.URL.Query().Get("done")
	if c.Posted() || !slices.Contains([]string{"move", "cancel", "no-show", "came", "block", "unblock"}, done) {
		return nil
	}
	p.Done = done
	if done == "move" || done == "cancel" {
		p.Changed = append(p.Changed, p.card)
	}
	for _, id := range c.alsoTicked() {
		other, err := c.find(id)
		if err != nil {
			return err
		}
		p.Changed = append(p.Changed, c.card(other.GetEntry()))
	}
	return nil
}
