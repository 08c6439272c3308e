package demo

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/intenthub/intenthub/internal/domain/money"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// A business lists between minLines and maxLines of a trade that has that many.
const minLines, maxLines = 12, 20

// priceList is all the lines that a business of one trade may have.
type priceList struct {
	Always, Often []line
	AddOns        []line `yaml:"addOns"`
	Buffer        int32
	From          bool
}

type line struct {
	minutes, zloty int
	wordings       []string
	number         int // its place among the trade's lines, from 1
	addOn          bool
}

// houseStyle is how one business's price list differs from another's.
type houseStyle struct {
	wording      int  // which of a line's wordings it uses, counted round
	prices, pace int  // percentages of the usual prices and durations
	bargains     bool // whether it has floor prices
}

// UnmarshalYAML reads [minutes, złoty, wording...].
func (l *line) UnmarshalYAML(node *yaml.Node) error {
	if len(node.Content) < 3 {
		return fmt.Errorf("line %d: want [minutes, złoty, wording...]", node.Line)
	}
	for _, wording := range node.Content[2:] {
		if wording.Value == "" {
			return fmt.Errorf("line %d: a wording with a colon needs quotes", node.Line)
		}
		l.wordings = append(l.wordings, wording.Value)
	}
	if err := node.Content[0].Decode(&l.minutes); err != nil {
		return err
	}
	return node.Content[1].Decode(&l.zloty)
}

// draw picks a business's lines, at most length of them, in the list's order.
func (p priceList) draw(length int, business string) []line {
	lines := slices.Concat(p.Always, p.Often, p.AddOns)
	for i := range lines {
		lines[i].number = i + 1
		lines[i].addOn = i >= len(p.Always)+len(p.Often)
	}
	for len(lines) > max(length, len(p.Always)) {
		dropped := len(p.Always) + roll(len(lines)-len(p.Always), business, len(lines), "dropped")
		lines = slices.Delete(lines, dropped, dropped+1)
	}
	return lines
}

// service writes a line as one business would. The caller gives it an id and a trade.
func (p priceList) service(l line, style houseStyle, business string) *directoryv1.Service {
	name, minutes := l.wordings[style.wording%len(l.wordings)], l.minutes
	if !statesDuration(name) {
		minutes = inFives(minutes * style.pace / 100)
	}
	percent := style.prices - 4 + roll(9, business, l.number, "price")
	price := money.Amount(inFives(l.zloty*percent/100)) * 100
	service := &directoryv1.Service{Name: name, DurationMin: new(int32(minutes)), Price: price.String()} //nolint:gosec // the sample lists are built in
	if l.addOn {
		service.AddOn = new(true)
		return service
	}
	if p.Buffer > 0 {
		service.BufferMin = new(p.Buffer)
	}
	if p.From {
		service.PriceFrom = new(true)
	}
	if style.bargains {
		service.FloorPrice = (price * 9 / 10).String()
	}
	return service
}

// statesDuration reports whether a name such as "Masaż 60 min" fixes its own length.
func statesDuration(name string) bool {
	return slices.ContainsFunc(strings.Fields(name), func(word string) bool {
		return slices.Contains([]string{"min", "minut", "h", "godzina"}, strings.Trim(word, "()"))
	})
}

// inFives rounds to the nearest five, and never to zero.
func inFives(n int) int { return cmp.Or((n+2)/5*5, 5) }
