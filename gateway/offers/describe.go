package offers

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/intenthub/intenthub/internal/domain/visittext"
	"github.com/intenthub/intenthub/internal/platform/locale"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// Describe puts a bid on one line.
func Describe(bid *marketv1.Bid) string {
	similar, fictional := "", ""
	if bid.GetSimilar() {
		similar = " (only similar to what was asked: say so)"
	}
	if bid.GetSample() {
		fictional = " (a fictional sample)"
	}
	place := fmt.Sprintf("address %q", bid.GetAddress())
	if bid.GetNeedsAddress() {
		place = "done at the person's own address (needsAddress)"
	}
	return fmt.Sprintf("%s, %s %s, %q%s at %q%s, %s%s",
		bid.GetStart(), Price(bid.GetPrice(), bid.GetPriceFrom()), bid.GetPrice().GetCurrency(),
		visittext.Title(bid), similar, bid.GetBusinessName(), fictional, place, staffOf(bid))
}

// ListItems gives a line for the items of a visit that has several, or else nothing.
func ListItems(bid *marketv1.Bid) string {
	var items []string
	for _, item := range bid.GetItems() {
		items = append(items, strconv.Quote(visittext.Item(item)))
	}
	if len(items) == 0 {
		return ""
	}
	return "  items: " + strings.Join(items, "; ") + "\n"
}

// describeAlternative gives a line for another time of a bid.
func describeAlternative(bid *marketv1.Bid, other *marketv1.Alternative) string {
	return fmt.Sprintf("  or bid %s: %s, %s%s%s\n",
		other.GetId(), other.GetStart(), Price(other.GetPrice(), bid.GetPriceFrom()), staffOf(other), SeatsLeft(other.GetSeatsLeft()))
}

// staffed is a bid or an alternative.
type staffed interface {
	GetStaffName() string
	GetItems() []*marketv1.Item
}

// staffOf gives `, with "Ola, Kasia"`, or nothing where the business names nobody.
func staffOf(visit staffed) string {
	if names := staffNames(visit); names != "" {
		return fmt.Sprintf(", with %q", names)
	}
	return ""
}

// StaffChange tells of a move that gives a visit to someone else, and is empty for any other.
func StaffChange(before, after *marketv1.Bid) string {
	was, is := staffNames(before), staffNames(after)
	if was == is || was == "" || is == "" {
		return ""
	}
	return fmt.Sprintf("The visit is now with %q, no longer with %q: tell the person.", is, was)
}

func staffNames(visit staffed) string {
	names := []string{visit.GetStaffName()}
	for _, item := range visit.GetItems() {
		if !slices.Contains(names, item.GetStaffName()) {
			names = append(names, item.GetStaffName())
		}
	}
	if names[0] == "" {
		return ""
	}
	return strings.Join(names, ", ")
}

// SeatsLeft gives ", seats left: 3", or nothing for the zero of a visit that is no class.
func SeatsLeft(seats int32) string {
	if seats == 0 {
		return ""
	}
	return fmt.Sprintf(", seats left: %d", seats)
}

// Price gives an amount, with "from" before a starting one.
func Price(price *marketv1.Money, starting bool) string {
	if starting {
		return "from " + price.GetAmount()
	}
	return price.GetAmount()
}

// listChoices puts a bid's choices on one line, or gives nothing.
func listChoices(bid *marketv1.Bid) string {
	var choices []string
	for _, choice := range bid.GetChoices() {
		text := fmt.Sprintf("%s %q", choice.GetService(), choice.GetServiceName())
		if price := choice.GetPrice(); price != nil {
			text += " " + Price(price, choice.GetPriceFrom())
		}
		choices = append(choices, text)
	}
	if len(choices) == 0 {
		return ""
	}
	return fmt.Sprintf("  other services of business %s: %s\n", bid.GetBusiness(), strings.Join(choices, "; "))
}

// lacks says which of the person's needs a bid does not meet, or nothing.
func lacks(bid *marketv1.Bid) string {
	if len(bid.GetLacks()) == 0 {
		return ""
	}
	return ". " + locale.Of("en").Lacks(bid.GetLacks())
}

// Stars words a business's rating.
func Stars(average float64, count int32) string {
	return fmt.Sprintf("%.1f of 5 from %d ratings", average, count)
}

// rated is empty for a business with too few ratings to show.
func rated(bid *marketv1.Bid) string {
	rating := bid.GetRating()
	if rating == nil {
		return ""
	}
	return ", " + Stars(rating.GetAverage(), rating.GetCount())
}
