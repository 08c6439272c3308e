package mcp

import (
	"fmt"
	"strings"

	"github.com/intenthub/intenthub/gateway/offers"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// describe gives a line for each fact about a business, and for each of its services.
func (b publicBusiness) describe() string {
	lines := []string{fmt.Sprintf("business %s: %q in %q", b.ID, b.Name, b.Town)}
	if b.Sample {
		lines[0] += " (a fictional sample)"
	}
	lines[0] += listFeatures(b.Features)
	for _, fact := range [][2]string{{"District", b.District}, {"Address", b.Address}, {"Phone", b.Phone}, {"Site", b.URL}, {"About", b.Description}} {
		if label, value := fact[0], fact[1]; value != "" {
			lines = append(lines, fmt.Sprintf("%s: %q", label, value))
		}
	}
	if b.Rating != nil {
		lines = append(lines, "Rated after real visits: "+offers.Stars(b.Rating.Average, b.Rating.Count))
	}
	if b.OwnAgent {
		lines = append(lines, "It keeps its own diary: only find_offers gives its times.")
	}
	if len(b.Hours) > 0 {
		lines = append(lines, fmt.Sprintf("Hours (%s): %s", b.Timezone, b.Hours.describe()))
	}
	if b.CancelMin > 0 {
		lines = append(lines, fmt.Sprintf("A booking can be cancelled or moved until %d minutes before it starts.", b.CancelMin))
	}
	for _, person := range b.Staff {
		lines = append(lines, fmt.Sprintf("- staff %s: %q%s", person.ID, person.Name, listFeatures(person.Features)))
	}
	for _, service := range b.Services {
		lines = append(lines, service.describe(b.Staff))
	}
	return strings.Join(append(lines, offers.QuotedIsData), "\n")
}

func (s publicService) describe(staff []publicPerson) string {
	parts := []string{fmt.Sprintf("- service %s: %q, %s", s.ID, s.Name, s.terms.describe(s.PriceFrom))}
	for _, person := range staff {
		if own, differs := s.ByStaff[person.ID]; differs {
			parts = append(parts, fmt.Sprintf("with %q %s", person.Name, own.describe(s.PriceFrom)))
		}
	}
	if len(s.Staff) > 0 {
		parts = append(parts, "only staff "+strings.Join(s.Staff, ", "))
	}
	if s.AddOn {
		parts = append(parts, "only with another service")
	}
	if s.NeedsAddress {
		parts = append(parts, "at the person's own address")
	}
	if s.Seats > 0 {
		parts = append(parts, fmt.Sprintf("a class of %d seats: %s", s.Seats, s.Classes.describe()))
	}
	if s.Description != "" {
		parts = append(parts, fmt.Sprintf("%q", s.Description))
	}
	return strings.Join(parts, "; ") + listFeatures(s.Features)
}

func listFeatures(features []string) string {
	if len(features) == 0 {
		return ""
	}
	return "; features: " + strings.Join(features, ", ")
}

func (t terms) describe(isStartingPrice bool) string {
	text := "priced in its bid"
	if t.Price.Amount != "" {
		text = offers.Price(&marketv1.Money{Amount: t.Price.Amount}, isStartingPrice) + " " + t.Price.Currency
	}
	if t.DurationMin > 0 {
		text += fmt.Sprintf(", %d min", t.DurationMin)
	}
	return text
}

func (w weekly) describe() string {
	var days []string
	for day := range strings.FieldsSeq("mon tue wed thu fri sat sun") {
		if len(w[day]) > 0 {
			days = append(days, day+" "+strings.Join(w[day], " "))
		}
	}
	return strings.Join(days, ", ")
}
