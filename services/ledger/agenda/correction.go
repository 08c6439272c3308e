package agenda

import (
	"cmp"
	"slices"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/money"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/placing"
)

// correction is how a visit is to differ from what it is. Its order has services only if they, or the number of people, are new.
type correction struct {
	*order
	known                  *booking.Booking
	newServices, newPerson bool
	// length, in seconds, is zero and price is nil where they are not to be set.
	length int64
	price  *money.Amount
}

func readCorrection(business *market.Business, known *booking.Booking, req *ledgerv1.CorrectEntryRequest) (*correction, error) {
	hadServices, hadPeople := market.PartyOf(known.Bid)
	services, people := req.GetServices(), cmp.Or(int(req.GetPeople()), hadPeople)
	if len(services) == 0 {
		services = hadServices
	}
	c := &correction{known: known}
	items := slices.Repeat(services, min(max(people, 1), maxPeople))
	c.newServices = !slices.Equal(items, market.ServicesOf(known.Bid))
	if !c.newServices { // they need not be on the price list any more
		services = nil
	}
	lengthErr := c.readLength(business, items, req.GetMinutes())
	priceErr := c.readPrice(req.GetPrice())
	wanted, err := readOrder(business, req, services, lengthErr, priceErr)
	if err != nil {
		return nil, err
	}
	c.order = wanted
	c.people = people
	c.newPerson = c.named != nil && slices.ContainsFunc(market.Items(known.Bid), func(item *marketv1.Item) bool {
		service := business.Service(item.GetService())
		return item.GetStaff() != c.named.ID && (service == nil || service.Class == nil) // a class keeps its teacher
	})
	return c, nil
}

func (c *correction) readLength(business *market.Business, items []string, minutes int32) error {
	if minutes == 0 {
		return nil
	}
	length, service := int64(minutes)*60, business.Service(items[0])
	if length < 0 || length > schedule.MaxDuration || len(items) > 1 || service != nil && service.Class != nil {
		return apierror.InvalidField("minutes", "must be from 1 to 1440, and only for a visit of one service that is no class")
	}
	had := market.TimeOf(c.known.Bid)
	if c.newServices || length != had.End-had.Start {
		c.length = length
	}
	return nil
}

func (c *correction) readPrice(typed string) error {
	if typed == "" {
		return nil
	}
	price, err := money.Parse(typed)
	if err != nil {
		return apierror.InvalidField("price", "must be an amount such as 80.00")
	}
	if c.newServices || c.known.Bid.GetPriceFrom() || price.Proto().GetAmount() != c.known.Bid.GetPrice().GetAmount() {
		c.price = &price
	}
	return nil
}

func (c *correction) needsPlacing() bool { return c.newServices || c.newPerson || c.length != 0 }

func (c *correction) changesSale() bool { return c.needsPlacing() || c.price != nil }

// request is the corrected visit at its present start.
func (c *correction) request() (placing.Request, error) {
	// It may stand outside the hours already, and the warnings say so.
	request := placing.Request{Business: c.business, Start: c.known.Span.Start, Rules: append(placing.ForOwner(c.named), schedule.Anytime)}
	if c.newServices {
		request.Visit = schedule.NewVisit(c.steps(), c.people)
		return request, nil
	}
	sold := market.Items(c.known.Bid)
	resold := &marketv1.Bid{Meets: c.known.Bid.GetMeets(), Items: sold}
	named := c.named
	if c.length != 0 {
		resold.Items = []*marketv1.Item{{Service: sold[0].GetService(), Start: sold[0].GetStart(), End: c.business.Time(request.Start + c.length)}}
		named = cmp.Or(named, c.business.Schedule.Person(sold[0].GetStaff()))
	}
	if named == nil {
		return request, apierror.InvalidField("staff", "is required, since the visit's person has left")
	}
	sale, err := c.business.SaleOf(resold)
	if err != nil {
		return request, err
	}
	request.Visit, request.Rules = sale.VisitWith(named), placing.ForOwner(named)
	return request, nil
}

// steps are the new services. For a lone customer, one that the visit had keeps its
// length, price and person, and a further one goes to the visit's own person where that is possible.
func (c *correction) steps() []*schedule.Service {
	steps, sold := ownersSteps(c.services, c.named), market.Items(c.known.Bid)
	if c.people > 1 {
		return steps
	}
	for _, step := range steps {
		step.Preferred = c.business.Schedule.Person(c.known.Bid.GetStaff())
		if i := slices.IndexFunc(sold, func(item *marketv1.Item) bool { return item.GetService() == step.ID }); i >= 0 {
			c.keepTerms(step, sold[i])
		}
	}
	if c.length != 0 {
		steps[0].Performers = slices.Clone(steps[0].Performers)
		for i := range steps[0].Performers {
			steps[0].Performers[i].Duration = c.length
		}
	}
	return steps
}

func (c *correction) keepTerms(step *schedule.Service, sold *marketv1.Item) {
	person := cmp.Or(c.named, c.business.Schedule.Person(sold.GetStaff()))
	if person == nil || step.Class != nil {
		return
	}
	span := market.TimeOf(sold)
	price, _ := money.Parse(sold.GetPrice().GetAmount()) // the hub wrote it
	step.Preferred, step.Performers = person, []schedule.Performer{{Person: person, Duration: span.End - span.Start, Price: price}}
}

// startBidAgain empties what a bid says of its services, for placing to fill in.
func (c *correction) startBidAgain(bid *marketv1.Bid) {
	fresh := c.business.NewBid(bid.GetId(), c.services)
	market.SetItems(bid, nil)
	bid.PriceFrom, bid.NeedsAddress, bid.ListPrice = fresh.PriceFrom, fresh.NeedsAddress, nil
}

// reprice gives a visit its new price, if it has one. Its items share that in proportion.
func (c *correction) reprice(b *booking.Booking) {
	if c.price == nil {
		return
	}
	if had, _ := money.Parse(b.Bid.GetPrice().GetAmount()); had > 0 {
		market.Discount(b.Bid, *c.price)
	} else { // there is no proportion to keep
		items := market.Items(b.Bid)
		items[0].Price = c.price.Proto()
		market.SetItems(b.Bid, items)
	}
	b.Bid.ListPrice, b.Bid.PriceFrom = nil, nil
}
