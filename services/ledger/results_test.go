package ledger

import (
	"testing"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

func TestResults(t *testing.T) {
	t.Parallel()
	onEachLedger(t, map[string]func(*testing.T, *fixture){
		"EachBookingCountsOnceOnTheDayOfItsVisit": func(t *testing.T, f *fixture) {
			const yesterday = -6 * day // from ten
			f.book(ten)
			f.cancel(f.book(ten + hour))
			f.cancel(f.hold(ten + 2*hour)) // never confirmed
			f.hold(ten + 3*hour)
			testbed.Must(t, f.block("ewa", ten+4*hour))
			f.edit(func(salon *directoryv1.Business) { salon.Services[0].PriceFrom = new(true) })
			testbed.Must(t, errorOf(f.enter("ola", ten+5*hour, "")))
			missed, err := f.enter("ola", ten+6*hour, "")
			testbed.Must(t, err)
			testbed.Must(t, f.db.Write(t.Context(), func(tx database.Tx) error { // six days pass
				tx.Queue(`UPDATE bookings SET starts_at = starts_at + $1, busy_until = busy_until + $1`, yesterday)
				tx.Queue(`INSERT INTO allocations (business, starts_at, owner, kind, resource, unit, capacity, ends_at, expires_at)
					SELECT business, starts_at + $1, owner, kind, resource, unit, capacity, ends_at + $1, expires_at FROM allocations`, yesterday)
				return nil
			}))
			testbed.Must(t, errorOf(f.owner.MarkNoShow(t.Context(), &ledgerv1.MarkNoShowRequest{Business: "salon", Entry: missed.GetHold().GetId(), NoShow: true})))
			f.book(ten + day) // still to come

			got, err := f.Results().GetResults(t.Context(), &ledgerv1.GetResultsRequest{Business: "salon", Days: 7})
			testbed.Must(t, err)
			testbed.Same(t, "the last days", got.GetDays()[5:], []*ledgerv1.DayResult{
				{Date: dateOf(ten + yesterday), Online: 1, Entered: 1, Cancelled: 1, NoShows: 1, OnlineTakings: 8000, EnteredTakings: 8000, PricedFrom: 1},
				{Date: dateOf(ten + yesterday + day)},
			})
			ola, ewa := got.GetWorkloads()[0], got.GetWorkloads()[1]
			testbed.Same(t, "first day", got.GetWorkloadsFrom(), dateOf(ten+yesterday))
			testbed.Same(t, "hours", []int64{ola.GetWorking(), ewa.GetWorking(), ola.GetBooked() + ewa.GetBooked()}, []int64{24 * hour, 23 * hour, 3 * hour})

			rivals, err := f.Results().GetResults(t.Context(), &ledgerv1.GetResultsRequest{Business: "rival", Days: 7})
			testbed.Must(t, err)
			testbed.Same(t, "the rival's day", rivals.GetDays()[5], &ledgerv1.DayResult{Date: dateOf(ten + yesterday)})
		},
	})
}
