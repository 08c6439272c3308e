package agenda

import (
	"cmp"
	"net/url"
	"slices"
	"time"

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
	// SamePhone is set on a related entry. Otherwise it only came from the same network.
	SamePhone bool
}

type entryPage struct {
	card
	Form                    *form
	Related, Changed        []card
	Done                    string
	Begun, Movable, Blocked bool
	// Moving keeps the form for moving open.
	Moving bool
}

func (c *call) card(entry *ledgerv1.Entry) card {
	words, visit := locale.Of(c.Language), entry.GetVisit()
	shown := card{Entry: entry, ID: entry.GetHold().GetId(), Kind: kindOf(entry), Day: dayOf(entry), When: words.When(visit.GetStart()), Until: c.clock(spanOf(entry).End)}
	if visit.GetPrice() != nil {
		shown.Price = words.Price(visit.GetPrice().GetAmount(), visit.GetPriceFrom())
	}
	return shown
}

func (c *call) find(id string) (*ledgerv1.GetEntryResponse, error) {
	return c.ledger.GetEntry(c.r.Context(), &ledgerv1.GetEntryRequest{Business: c.Business, Entry: id})
}

// entry shows one entry, and does what its buttons ask.
func (c *call) entry() error {
	found, err := c.find(c.r.PathValue("id"))
	if err != nil {
		return err
	}
	entry := found.GetEntry()
	span, phone := spanOf(entry), entry.GetHold().GetContact().GetPhone()
	p := &entryPage{card: c.card(entry), Begun: span.Start <= time.Now().Unix(), Moving: c.posted()}
	p.Form = c.form(map[string]string{"date": p.Day, "time": c.clock(span.Start)})
	if c.posted() && c.typed("action") != "look" {
		done, err := c.act(p)
		if err := p.Form.blame(err); err != nil {
			return err
		}
		if !p.Form.Refused() {
			return c.goTo("/panel/entry/" + p.ID + "?" + done.Encode())
		}
	}
	if p.Movable = c.hosted() && p.Kind == "confirmed"; p.Movable {
		p.Form.suggest(entry.GetVisit().GetService(), &p.ID)
	}
	for _, other := range found.GetRelated() {
		related := c.card(other)
		related.SamePhone = phone != "" && other.GetHold().GetContact().GetPhone() == phone
		p.Related = append(p.Related, related)
	}
	record, err := c.record(0)
	p.Blocked = slices.Contains(record.GetBlockedPhones(), phone)
	if err := cmp.Or(err, c.report(p)); err != nil {
		return err
	}
	return c.show(p.Form.status(), "entry", p)
}

// act returns the parameters with which the next page reports what was done.
func (c *call) act(p *entryPage) (done url.Values, err error) {
	ctx, action := c.r.Context(), c.typed("action")
	done = url.Values{"done": {action}}
	switch action {
	case "move":
		if start := p.Form.instant("time"); !p.Form.Refused() {
			_, err = c.ledger.MoveEntry(ctx, &ledgerv1.MoveEntryRequest{Business: c.Business, Entry: p.ID, Start: start, Staff: p.Form.Value("staff")})
		}
	case "cancel":
		done["also"] = c.also()
		for _, id := range append(c.also(), p.ID) {
			_, failed := c.ledger.CancelEntry(ctx, &ledgerv1.CancelEntryRequest{Business: c.Business, Entry: id})
			err = cmp.Or(err, failed)
		}
	case "no-show", "came":
		_, err = c.ledger.MarkNoShow(ctx, &ledgerv1.MarkNoShowRequest{Business: c.Business, Entry: p.ID, NoShow: action == "no-show"})
	case "block", "unblock":
		err = c.blockPhone(p.GetHold().GetContact().GetPhone(), action == "block")
	default:
		err = apierror.InvalidInput
	}
	return done, err
}

func (c *call) also() []string {
	ids := c.r.Form["also"]
	return slices.Clone(ids[:min(len(ids), maxTogether)])
}

// report lists the bookings that have just changed, so that the page can say who has been told and whom to ring.
func (c *call) report(p *entryPage) error {
	done := c.r.URL.Query().Get("done")
	if c.posted() || !slices.Contains([]string{"move", "cancel", "no-show", "came", "block", "unblock"}, done) {
		return nil
	}
	if p.Done = done; done == "move" || done == "cancel" {
		p.Changed = append(p.Changed, p.card)
	}
	for _, id := range c.also() {
		other, err := c.find(id)
		if err != nil {
			return err
		}
		p.Changed = append(p.Changed, c.card(other.GetEntry()))
	}
	return nil
}
