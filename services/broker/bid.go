package broker

import (
	"strconv"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/market"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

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
	bid.Rating = b.business.Rating.Proto()
	if r.moved == nil { // a booking keeps what it was sold as meeting
		bid.Lacks, bid.Meets = b.lacks.IDs(), (r.criteria.needs &^ b.lacks).IDs()
	}
	if r.showsDistance() && b.km != unknownKm {
		bid.DistanceKm = new(b.km)
	}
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
	if len(b.services) != 1 || len(r.searches) > 1 || len(b.business.Services) == 1 {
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

// hostedOffers writes a hosted business's bid, and then its alternatives.
func (r *round) hostedOffers(b *bidder) []*marketv1.Bid {
	own, others := r.candidateStarts(b)
	picked := r.pickAlternatives(b, own, others)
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
