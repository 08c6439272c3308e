package broker

import (
	"strconv"
	"time"

	"github.com/intenthub/intenthub/internal/schedule"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

const maxAlternatives = 5

// bid writes out a bidder's answer, with its alternatives.
func (r *round) bid(b *bidder) *marketv1.Bid {
	business, service := b.business.Entry, b.service.Entry
	price, slotPrefix := b.service.Price.Proto(), strconv.FormatUint(digest(business.GetId(), service.GetId()), 36)+"-"
	offer := func(slot schedule.Slot) *marketv1.Alternative {
		r.offers++
		start := time.Unix(slot.Start, 0).In(b.business.Schedule.Zone)
		return &marketv1.Alternative{
			Id:        r.id + "-" + strconv.FormatInt(r.offers, 10),
			Slot:      slotPrefix + strconv.FormatInt(slot.Start, 36),
			Start:     start.Format(time.RFC3339),
			End:       start.Add(b.service.Visit.Duration).Format(time.RFC3339),
			Price:     price,
			Staff:     slot.Person.ID,
			StaffName: slot.Person.Name,
		}
	}
	first := offer(b.slot)
	bid := &marketv1.Bid{
		Id: first.GetId(), Slot: first.GetSlot(), Start: first.GetStart(), End: first.GetEnd(),
		Staff: first.GetStaff(), StaffName: first.GetStaffName(),
		Business: business.GetId(), BusinessName: business.GetName(), Address: business.GetAddress(), Sample: flag(business.GetSample()),
		Service: service.GetId(), ServiceName: service.GetName(), Price: price, PriceFrom: flag(service.GetPriceFrom()),
	}
	for _, slot := range spread(r.otherStarts(b), maxAlternatives) {
		bid.Alternatives = append(bid.Alternatives, offer(slot))
	}
	return bid
}

// otherStarts lists one slot for each free start but the bid's own.
func (r *round) otherStarts(b *bidder) []schedule.Slot {
	var others []schedule.Slot
	for _, slots := range r.freeDays(b, r.asked) {
		for i, slot := range slots {
			if slot.Start != b.slot.Start && (i == 0 || slot.Start != slots[i-1].Start) {
				others = append(others, slot)
			}
		}
	}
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
