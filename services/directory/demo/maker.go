package demo

import (
	"fmt"
	"hash/crc32"

	"github.com/intenthub/intenthub/internal/lexicon"
	"github.com/intenthub/intenthub/internal/money"
	"github.com/intenthub/intenthub/internal/words"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// fullRange is how many businesses of a kind in a town do every job.
const fullRange = 2

// maker makes the businesses of one kind in one town.
type maker struct {
	*recipe
	lex  *lexicon.Lexicon
	town string
	kind kind
	stem string // of their ids
}

func newMaker(r *recipe, lex *lexicon.Lexicon, town string, of kind) maker {
	return maker{r, lex, town, of, "demo-" + words.Fold(town) + "-" + of.ID}
}

// roll gives a number below limit that depends on nothing but the subject, so
// that a new job or kind leaves the rest of the market as it was.
func roll(limit int, subject ...any) int {
	return int(crc32.ChecksumIEEE(fmt.Appendln(nil, subject...))>>8) % limit
}

// pick gives different options for neighbouring values of nth.
func pick(options []string, nth int, subject ...any) string {
	return options[(roll(len(options), subject...)+7*nth)%len(options)]
}

func (m maker) business(nth int) *directoryv1.Business {
	id, week := fmt.Sprintf("%s-%d", m.stem, nth+1), m.Weeks[m.kind.Weeks[nth]]
	business := &directoryv1.Business{
		Id:             id,
		Name:           pick(m.kind.Titles, nth, m.stem) + " " + pick(m.Brands, nth, m.stem, "brand") + " (demo)",
		Town:           m.town,
		Address:        fmt.Sprintf("ul. %s %d", pick(m.Streets, nth, m.stem, "street"), 1+roll(90, id, "number")),
		Hours:          week.hours(),
		OpenOnHolidays: new(week.Holidays),
		StepMin:        new([]int32{15, 30, 30}[roll(3, id, "step")]),
		Sample:         new(true),
	}
	for _, tradeID := range m.kind.Trades {
		trade, _ := m.lex.Trade(tradeID)
		m.addTrade(business, trade, nth < fullRange)
	}
	return business
}

// addTrade gives a business a trade's price list, and one or two people for it.
func (m maker) addTrade(business *directoryv1.Business, trade lexicon.Trade, everyJob bool) {
	var skills []string
	for i, job := range trade.Jobs {
		if everyJob || i == 0 || roll(4, business.GetId(), job.ID) > 0 {
			service := m.service(business.GetId(), trade.ID, job)
			business.Services, skills = append(business.Services, service), append(skills, service.GetId())
		}
	}
	for range 1 + roll(2, business.GetId(), trade.ID, "staff") {
		name := pick(m.People, len(business.GetStaff()), business.GetId(), "people")
		business.Staff = append(business.Staff, &directoryv1.Staff{Id: words.Fold(name), Name: name, Services: skills})
	}
}

func (m maker) service(business, trade string, job lexicon.Job) *directoryv1.Service {
	tariff := m.Trades[trade]
	terms, listed := tariff.Jobs[job.ID]
	if !listed {
		terms = tariff.Usual
	}
	percent := m.Towns[m.town] - 15 + roll(36, business, trade, "prices")
	price := money.Amount(int(terms[1])*percent/500) * 500 // in whole fives of złoty
	service := &directoryv1.Service{
		Id: trade + "-" + job.ID, Name: job.Name.PL, Trade: trade, Job: job.ID, DurationMin: new(terms[0]), Price: price.String(),
	}
	if tariff.Buffer > 0 {
		service.BufferMin = new(tariff.Buffer)
	}
	if tariff.From {
		service.PriceFrom = new(true)
	}
	if roll(2, business, "floor") == 0 {
		service.FloorPrice = (price * 9 / 10).String()
	}
	return service
}
