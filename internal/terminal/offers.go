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
)

// label is how an offer is chosen: a bid's number, and a letter for an alternative.
var label = regexp.MustCompile(`^\d{1,2}[a-z]?$`)

// choose runs a round. It returns the id of the offer that the person picked,
// or else what they said instead.
func (d *dialogue) choose(ctx context.Context) (offer, change string, err error) {
	shown, offers := map[string]string{}, map[string]string{} // each bid's label, and each label's id
	show := func(b bid) {
		shown[b.ID] = strconv.Itoa(len(shown) + 1)
		d.show(shown[b.ID], b, offers)
	}
	end, err := d.hub.round(ctx, d.session, show)
	if err != nil {
		return "", "", err
	}
	if len(end.Bids) == 0 {
		d.explain(end)
		change, err = d.ask(ctx, d.phrase("change"))
		return "", change, err
	}
	for _, b := range end.Bids {
		if shown[b.ID] == "" {
			show(b)
		}
	}
	for best := shown[end.Bids[0].ID]; ; d.say("no-such-offer") {
		answer, err := d.ask(ctx, d.phrase("choose", best))
		choice := cmp.Or(strings.ToLower(answer), best)
		switch {
		case err != nil || !label.MatchString(choice):
			return "", answer, err
		case offers[choice] != "":
			return offers[choice], "", nil
		}
	}
}

// show prints a bid and its alternatives, and adds their labels to offers.
func (d *dialogue) show(number string, b bid, offers map[string]string) {
	offers[number] = b.ID
	d.print(fmt.Sprintf("%3s. %s", number, d.describe(b)), "\n")
	var others []string
	for i, other := range b.Alternatives {
		name := number + string(rune('a'+i))
		offers[name] = other.ID
		others = append(others, name+") "+strings.TrimPrefix(when(other.Start), day(b.Start)))
	}
	if len(others) > 0 {
		d.say("also", strings.Join(others, "  "))
	}
}

func (d *dialogue) describe(b bid) string {
	price, name := b.Price.Amount+" "+b.Price.Currency, b.BusinessName
	if b.PriceFrom {
		price = d.phrase("from", price)
	}
	if b.Sample {
		name += d.phrase("sample")
	}
	return strings.TrimSuffix(strings.Join([]string{when(b.Start), price, b.ServiceName, name, b.Address}, " · "), " · ")
}

// explain says why a round has no bids.
func (d *dialogue) explain(end line) {
	d.say(cmp.Or(end.Reason, "no-bids"))
	var dates []string
	for _, outcome := range end.Outcomes {
		if outcome.NextDate != "" {
			dates = append(dates, outcome.NextDate)
		}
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
