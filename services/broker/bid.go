package broker

import (
	"slices"
	"strconv"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

const maxAlternatives = 5

// dayStart is a free start, with the day that it falls on.
type dayStart struct {
	day   *schedule.Day
	start int64
}

// bid writes out a bidder's answer, with its alternatives.
func (r *round) bid(b *bidder) *marketv1.Bid {
	var offers []*marketv1.Bid
	if b.isRemote() {
		offers = r.remoteOffers(b)
	} else {
		offers = r.hostedOffers(b)
	}
	bid := offers[0]
	bid.Similar, bid.Choices = market.Flag(b.similar), r.choices(b)
	for _, other := range offers[1:] {
		bid.Alternatives = append(bid.Alternatives, &marketv1.Alternative{
			Id: other.GetId(), Slot: other.GetSlot(), Start: other.GetStart(), End: other.GetEnd(), Price: other.GetPrice(), ListPrice: other.GetListPrice(),
			Staff: other.GetStaff(), StaffName: other.GetStaffName(), Items: other.GetItems(), SeatsLeft: other.SeatsLeft,
		})
	}
	return bid
}

// choices lists the other lines that may be meant in place of a bid's only one.
func (r *round) choices(b *bidder) (choices []*marketv1.Choice) {
	if len(b.services) != 1 || len(b.business.Services) == 1 {
		return nil
	}
	for _, other := range r.search.Choices(b.business, b.services[0]) {
		choices = append(choices, other.Choice())
	}
	return choices
}

// newOffer starts a bidder's offer with that number.
func (r *round) newOffer(b *bidder, number int) *marketv1.Bid {
	id := r.id + "-" + strconv.Itoa(b.number*(1+maxAlternatives)+number)
	if r.movedBid == nil {
		return b.business.NewBid(id, b.services)
	}
	kept := proto.CloneOf(r.movedBid)
	kept.Id = id
	return kept
}

// remoteOffers writes an agent's bid, and then its further offers within the budget.
func (r *round) remoteOffers(b *bidder) (offers []*marketv1.Bid) {
	business, service := b.business, b.services[0]
	for i, o := range append([]offer{b.offer}, b.others...) {
		if i > 0 && o.price > r.criteria.budget {
			continue
		}
		bid := r.newOffer(b, o.number)
		bid.Service, bid.ServiceName, bid.Slot = service.ID, service.Name, market.SlotID(business.ID, []string{service.ID}, o.start)
		bid.Start, bid.End, bid.Price = business.Time(o.start), business.Time(o.end), o.price.Proto()
		if o.price < o.listPrice {
			bid.ListPrice = o.listPrice.Proto()
		}
		r.refs[bid.GetId()] = o.ref
		offers = append(offers, bid)
	}
	return offers
}

// hostedOffers writes a hosted business's bid, and then other starts spread over the asked period.
func (r *round) hostedOffers(b *bidder) []*marketv1.Bid {
	own, others := r.candidateStarts(b)
	isNoOffer := func(at dayStart) bool {
		placement, fits := r.placeAt(b, at)
		return !fits || r.offerOf(b, &placement, 0).price > r.criteria.budget
	}
	picked := spread(others, maxAlternatives)
	if slices.ContainsFunc(picked, isNoOffer) { // rare enough to try them all
		picked = spread(slices.DeleteFunc(others, isNoOffer), maxAlternatives)
	}
	offers := make([]*marketv1.Bid, 0, 1+maxAlternatives)
	for number, at := range append([]dayStart{own}, picked...) {
		placement, _ := r.placeAt(b, at) // it has just been found free
		bid := r.newOffer(b, number)
		b.business.Place(bid, &placement)
		if price := r.offerOf(b, &placement, 0).price; price < placement.Price {
			market.Discount(bid, price)
		}
		offers = append(offers, bid)
	}
	return offers
}

// candidateStarts gives the start of the bidder's offer, and every other that may be free in the asked period.
// It leaves the round's finder set to the bidder's visit.
func (r *round) candidateStarts(b *bidder) (own dayStart, others []dayStart) {
	finder := r.finderFor(b)
	r.starts = r.starts[:0]
	for day, starts := range r.bookable(b, r.asked) {
		for start := range finder.Candidates(day, starts) {
			if start == b.start {
				own = dayStart{day, start}
			} else {
				r.starts = append(r.starts, dayStart{day, start})
			}
		}
	}
	return own, r.starts
}

func (r *round) placeAt(b *bidder, at dayStart) (schedule.Placement, bool) {
	r.finder.Diary = b.weeks.on(at.day.Date)
	return r.finder.Place(at.day, at.start)
}

// spread picks up to count starts at even distances, the first and last among them.
func spread(starts []dayStart, count int) []dayStart {
	if len(starts) <= count {
		return slices.Clone(starts)
	}
	picked := make([]dayStart, count)
	for i := range picked {
		picked[i] = starts[i*(len(starts)-1)/(count-1)]
	}
	return picked
}
