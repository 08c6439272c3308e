package waiting

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/locale"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// wish is an intent in words. What it does not ask for is empty.
type wish struct {
	Title, Days, Place, Radius, Person, MaxPrice, Needs string
	*marketv1.Intent
}

func (p *pages) describe(intent *marketv1.Intent, language string) wish {
	words, business := locale.Of(language), p.Market.Current().Business(intent.GetBusiness())
	w := wish{Intent: intent, Title: locale.Capitalised(strings.Join(p.works(intent, business, language), " + ")), Days: daysOf(intent, words)}
	places := []string{intent.GetDistrict(), intent.GetTown()}
	if business != nil {
		places[0] = business.Name
		for _, person := range business.Staff() {
			if person.ID == intent.GetStaff() {
				w.Person = person.Name
			}
		}
	}
	w.Place = strings.Join(slices.DeleteFunc(places, func(name string) bool { return name == "" }), ", ")
	if intent.RadiusKm != nil {
		w.Radius = words.Distance(intent.GetRadiusKm())
	}
	if intent.GetMaxPrice() != nil {
		w.MaxPrice = words.Price(intent.GetMaxPrice().GetAmount(), false)
	}
	var needs []string
	for _, need := range intent.GetNeeds() {
		needs = append(needs, words.Need(need))
	}
	w.Needs = strings.Join(needs, ", ")
	return w
}

// works names the selected services that the business still sells, or else the wanted kinds of work.
func (p *pages) works(intent *marketv1.Intent, business *market.Business, language string) (names []string) {
	selected := intent.GetServices()
	if len(selected) == 0 {
		selected = []string{intent.GetService()}
	}
	for _, id := range selected {
		if service := business.Service(id); service != nil {
			names = append(names, service.Name)
		}
	}
	if len(names) == 0 {
		names = []string{p.workName(intent.GetTrade(), intent.GetJob(), language)}
	}
	for _, work := range intent.GetAlso() {
		names = append(names, p.workName(work.GetTrade(), work.GetJob(), language))
	}
	return names
}

func (p *pages) workName(tradeID, jobID, language string) string {
	trade, _ := p.Lexicon.Trade(tradeID) // a trade that the operator has since removed shows its id
	for _, job := range trade.Jobs {
		if job.ID == jobID {
			return job.Name.In(language)
		}
	}
	return cmp.Or(trade.Name.In(language), tradeID)
}

// daysOf writes one day, a period, or each day of a period with gaps.
func daysOf(intent *marketv1.Intent, words *locale.Locale) string {
	write := func(dates ...string) (days []string) {
		for _, date := range dates {
			day, _ := time.Parse(time.DateOnly, date) // the hub wrote it
			days = append(days, words.Day(day))
		}
		return days
	}
	if len(intent.GetDays()) > 0 {
		return strings.Join(write(intent.GetDays()...), "; ")
	}
	return strings.Join(slices.Compact(write(intent.GetDate(), cmp.Or(intent.GetDateTo(), intent.GetDate()))), " – ")
}
