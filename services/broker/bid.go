package broker

import (
	"slices"
	"strconv"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

const maxAlternatives = 5

// bid writes out a bidder's answer, with its alternatives.
func (r *round) bid(b *bidder) *marketv1.Bid {
	business, service := b.business, b.service
	first := r.writeOffer(b, b.offer)
	bid := &marketv1.Bid{
		Id: first.GetId(), Slot: first.GetSlot(), Start: first.GetStart(), End: first.GetEnd(),
		Staff: first.GetStaff(), StaffName: first.GetStaffName(), Price: first.GetPrice(), ListPrice: first.GetListPrice(),
		Business: business.ID, BusinessName: business.Name, Address: business.Address, Sample: flag(business.Sample),
		Service: service.ID, ServiceName: service.Name, PriceFrom: flag(service.PriceFrom),
		Similar: flag(b.similar), Choices: r.choices(b),
	}
	for _, other := range r.alternatives(b) {
		bid.Alternatives = append(bid.Alternatives, r.writeOffer(b, other))
	}
	return bid
}

// choices lists the other lines that may be meant. A booking that moves keeps its line.
func (r *round) choices(b *bidder) (choices []*marketv1.Choice) {
	if r.moving != "" || len(b.business.Services) == 1 {
		return nil
	}
	for _, other := range r.search.Choices(b.business, b.service) {
		choices = append(choices, other.Choice())
	}
	return choices
}

func (r *round) writeOffer(b *bidder, o offer) *marketv1.Alternative {
	zone := b.business.Schedule.Zone
	written := &marketv1.Alternative{
		Id:    r.id + "-" + strconv.Itoa(b.number*(1+maxAlternatives)+o.number),
		Slot:  market.SlotID(b.business.ID, b.service.ID, o.start),
		Start: time.Unix(o.start, 0).In(zone).Format(time.RFC3339),
		End:   time.Unix(o.end, 0).In(zone).Format(time.RFC3339),
		Price: o.price.Proto(),
	}
	if o.price < o.listPrice {
		written.ListPrice = o.listPrice.Proto()
	}
	if b.isRemote() {
		r.refs[written.GetId()] = o.ref
	} else {
		written.Staff, written.StaffName = o.person.ID, o.person.Name
	}
	return written
}

// alternatives are an agent's further offers, or a hosted business's other starts at its bid's price.
func (r *round) alternatives(b *bidder) []offer {
	if b.isRemote() {
		return slices.DeleteFunc(slices.Clone(b.others), func(o offer) bool { return o.price > r.wish.budget })
	}
	others := make([]offer, 0, maxAlternatives)
	for i, slot := range spread(r.otherStarts(b), maxAlternatives) {
		other := b.offer
		other.number, other.start, other.end, other.person = 1+i, slot.Start, slot.Start+b.end-b.start, slot.Person
		others = append(others, other)
	}
	return others
}

// otherStarts lists one slot for each free start but the bid's own.
func (r *round) otherStarts(b *bidder) []schedule.Slot {
	others := r.others[:0]
	for _, slots := range r.freeDays(b, r.asked, true) {
		for i, slot := range slots {
			if slot.Start != b.start && (i == 0 || slot.Start != slots[i-1].Start) {
				others = append(others, slot)
			}
		}
	}
	r.others = others
	return others
}

// spread picks up to count slots at even distances, the first and last among them.
func spread(slots []schedule.Slot, count int) []schedule.Slot {
	if len(slots) <= count {
		return slots
	}
	for i := range count {
		slots[i] = slots[i*(len(slots)-1)/(count-1)]
	}
	return slots[:count]
}

// flag is a boolean that is absent unless it is true.
func flag(set bool) *bool {
	if !set {
		return nil
	}
	return &set
}
