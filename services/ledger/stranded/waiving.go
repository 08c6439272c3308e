package stranded

import (
	"slices"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// Record is a step in the transaction of each change to a booking. Where the business itself puts an item
// in spite of an obstacle, as after closing time, it waives that obstacle. A later obstacle still counts.
func Record(businesses *market.Market, tx database.Tx, before, after *booking.Booking) {
	isEntered := before.Bid == nil && after.Source != booking.FromMarket
	if !isEntered && !after.ChangedByOwner || after.Source == booking.Block || after.Status != booking.Confirmed {
		return
	}
	business := businesses.Business(after.Business())
	if business == nil {
		return
	}
	earlier := workOf(before)
	placed := slices.DeleteFunc(workOf(after), func(item store.Work) bool { return slices.Contains(earlier, item) })
	store.QueueWaivers(tx, Waivers(judge(business, placed, nil, after.CreatedAt/1000)))
}

// Waivers is the choice to keep some items in spite of their problems.
func Waivers(problems []Problem) []store.Waiver {
	waivers := make([]store.Waiver, len(problems))
	for i, problem := range problems {
		waivers[i] = problem.Waiver()
	}
	return waivers
}

// lapsed lists the waivers whose obstacle is gone, so that it needs a new choice if it comes back.
// A closed day hides an item's other obstacles, so the waivers of those outlast it.
func lapsed(waived map[store.Waiver]bool, problems []Problem) (gone []store.Waiver) {
	present := map[store.Waiver]bool{}
	onClosedDay := map[string]bool{} // by booking
	for _, problem := range problems {
		present[problem.Waiver()] = true
		if isClosure(problem.Obstacle) {
			onClosedDay[problem.Booking] = true
		}
	}
	for waiver := range waived {
		isHidden := onClosedDay[waiver.Booking] && !isClosure(waiver.Obstacle)
		if !present[waiver] && !isHidden {
			gone = append(gone, waiver)
		}
	}
	return gone
}

func isClosure(obstacle schedule.Obstacle) bool {
	return obstacle == schedule.PersonAway || obstacle == schedule.BusinessClosed
}

// workOf leaves out the items' positions, which change when another item is added.
func workOf(b *booking.Booking) (work []store.Work) {
	if b.Bid == nil {
		return nil
	}
	for _, item := range market.Items(b.Bid) {
		span := market.TimeOf(item)
		work = append(work, store.Work{Booking: b.ID, Service: item.GetService(), Staff: item.GetStaff(), Span: span})
	}
	return work
}
