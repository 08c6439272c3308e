package terminal

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/intenthub/intenthub/internal/platform/locale"
)

// label is how an offer is chosen: a bid's number, and a letter for an alternative or a choice.
var label = regexp.MustCompile(`^\d{1,2}[a-z]?$`)

// allOffers is the label that leads from one business back to them all.
const allOffers = "0"

// decision is what the person does after a round. At most one field is set.
type decision struct {
	offer     string // the id of the time to book
	text      string // what to change
	selection fields // another line of a bidder's price list
	clear     string // the field of the intent to take back
	wait      ways   // how the hub can tell them of a time that comes free
}

// choose asks the person what to do with the offers. It runs a round, unless their last reply changed nothing.
func (d *dialogue) choose(ctx context.Context) (decision, error) {
	if d.state.Question != "" {
		d.print(d.state.Question, "\n")
	}
	if !d.isRoundStanding() {
		if err := d.search(ctx); err != nil {
			return decision{}, err
		}
	}
	return d.pick(ctx)
}

// search runs a round, prints its offers and makes them the menu.
func (d *dialogue) search(ctx context.Context) error {
	shown, menu := map[string]string{}, map[string]decision{} // each bid's label, and what each label means
	show := func(b bid) {
		shown[b.ID] = strconv.Itoa(len(shown) + 1)
		d.show(shown[b.ID], b, menu)
	}
	end, err := d.hub.round(ctx, d.session, show)
	if err != nil {
		return err
	}
	if end.Widened && len(end.Bids) > 0 {
		d.say("widened")
	}
	for _, b := range end.Bids {
		if shown[b.ID] == "" {
			show(b)
		}
	}
	d.menu, d.best, d.searched = menu, "", d.state.Intent.ID
	if len(end.Bids) == 0 {
		d.explain(end)
		d.offerToWait(ctx)
	} else {
		d.best = shown[end.Bids[0].ID]
	}
	if d.state.Intent.Business != "" {
		menu[allOffers] = decision{clear: fieldBusiness}
		d.say("all-offers", allOffers)
	}
	return nil
}

// pick asks until the answer is a label of the last menu, or no label at all. An empty answer means the best bid.
// After a round without bids, a number is words for the hub, such as an hour.
func (d *dialogue) pick(ctx context.Context) (decision, error) {
	question := d.phrase("choose", d.best)
	if d.best == "" {
		question = d.phrase("change")
	}
	for {
		answer, err := d.read(ctx, question)
		if err != nil || answer.clear != "" {
			return answer, err
		}
		typed := cmp.Or(strings.ToLower(answer.text), d.best)
		if picked, found := d.menu[typed]; found {
			return picked, nil
		}
		if d.best == "" || !label.MatchString(typed) {
			return answer, nil
		}
		d.say("no-such-offer")
	}
}

// show prints a bid with its alternatives and choices, and adds their labels to the menu.
func (d *dialogue) show(number string, b bid, menu map[string]decision) {
	menu[number] = decision{offer: b.ID}
	d.print(fmt.Sprintf("%3s. %s", number, joinKnown(d.describe(b), d.stars(b.Rating), d.seats(b.offer))), "\n")
	d.showItems(b)
	if len(b.Lacks) > 0 {
		d.print("     ! "+locale.Of(d.language).Lacks(b.Lacks), "\n")
	}
	var others []string
	for i, other := range b.Alternatives {
		name := fmt.Sprintf("%s%c", number, 'a'+i)
		menu[name] = decision{offer: other.ID}
		others = append(others, name+") "+joinKnown(strings.TrimPrefix(when(other.Start), day(b.Start)), d.seats(other)))
	}
	if len(others) > 0 {
		d.say("also", strings.Join(others, "  "))
	}
	for i, choice := range b.Choices {
		name := fmt.Sprintf("%s%c", number, 'a'+len(b.Alternatives)+i)
		menu[name] = decision{selection: fields{"business": b.Business, "service": choice.Service}}
		d.say("choice", name, joinKnown(choice.ServiceName, d.price(choice)))
	}
}

func (d *dialogue) describe(b bid) string {
	work, name := b.ServiceName, b.BusinessName
	if len(b.Items) > 0 {
		work = d.phrase("items")
	}
	if b.Similar {
		work += d.phrase("similar")
	}
	if b.Sample {
		name += d.phrase("sample")
	}
	return joinKnown(when(b.Start), d.price(b.service), work, name, d.place(b))
}

// place says where a visit is, and how far.
func (d *dialogue) place(b bid) string {
	where := b.Address
	switch {
	case b.NeedsAddress:
		where = joinKnown(d.phrase("at-yours"), b.Town)
	case where == "":
		where = b.Town
	case !strings.HasSuffix(where, b.Town):
		where += ", " + b.Town
	}
	if b.DistanceKm == nil {
		return where
	}
	return joinKnown(where, locale.Of(d.language).Distance(*b.DistanceKm))
}

// showItems prints a line for each item of a visit that has several.
func (d *dialogue) showItems(b bid) {
	for _, item := range b.Items {
		clock := strings.TrimPrefix(when(item.Start), day(b.Start))
		d.print("     - "+joinKnown(clock, item.ServiceName, item.StaffName), "\n")
	}
}

// stars is empty for a business with too few ratings to show.
func (d *dialogue) stars(r *rating) string {
	if r == nil {
		return ""
	}
	average := strings.Replace(fmt.Sprintf("%.1f", r.Average), ".", d.phrase("decimal-mark"), 1)
	return "★ " + average + " " + d.phrase("ratings", r.Count)
}

// seats is empty for a visit that is no class.
func (d *dialogue) seats(o offer) string {
	if o.SeatsLeft == 0 {
		return ""
	}
	return d.phrase("seats", o.SeatsLeft)
}

func (d *dialogue) price(s service) string {
	if s.Price.Amount == "" {
		return ""
	}
	price := s.Price.Amount + " " + s.Price.Currency
	if s.PriceFrom {
		return d.phrase("from", price)
	}
	return price
}

// joinKnown puts the parts that are not empty on one line.
func joinKnown(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// explain says why a round has no bids.
func (d *dialogue) explain(end line) {
	var dates, lastDates []string
	for _, outcome := range end.Outcomes {
		if outcome.NextDate != "" {
			dates = append(dates, outcome.NextDate)
		}
		if outcome.LastDate != "" {
			lastDates = append(lastDates, outcome.LastDate)
		}
	}
	switch len(lastDates) {
	case 0:
		d.say(cmp.Or(end.Reason, "no-bids"))
	case len(end.Outcomes):
		d.say("too-far-ahead", slices.Max(lastDates))
	default:
		d.say("too-far-ahead-for-some")
	}
	if len(dates) > 0 {
		d.say("next-date", slices.Min(dates))
	}
}

// when shows a start in the business's own time.
func when(start string) string {
	at, _ := time.Parse(time.RFC3339, start) // the hub wrote it
	return at.Format("2006-01-02 15:04")
}

func day(start string) string { return when(start)[:len("2006-01-02 ")] }
