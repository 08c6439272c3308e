package ledger

import (
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

func TestAMoveKeepsItsLengthAndPrice(t *testing.T) {
	t.Parallel()
	later := ten + 4*hour
	through := func(move func(f *fixture, held *ledgerv1.HoldResponse) error) func(*testing.T, *fixture) {
		return func(t *testing.T, f *fixture) {
			held := f.book(ten)
			f.edit(func(salon *directoryv1.Business) {
				salon.Services[0].DurationMin, salon.Services[0].Price = new(int32(120)), "200"
			})
			testbed.Must(t, move(f, held))
			visit := f.listed("salon")[0].GetVisit()
			testbed.Same(t, "visit", []string{visit.GetStart(), visit.GetEnd(), visit.GetPrice().GetAmount()}, []string{stamp(later), stamp(later + hour), "80.00"})
			testbed.Same(t, "taken", [][]string{f.takenAt(ten), f.takenAt(later + hour - 1), f.takenAt(later + hour)}, [][]string{nil, {"ola"}, nil})
		}
	}
	onEachLedger(t, map[string]func(*testing.T, *fixture){
		"ByAPI": through(func(f *fixture, held *ledgerv1.HoldResponse) error {
			return errorOf(f.Reschedule(f.t.Context(), &ledgerv1.RescheduleRequest{Session: held.GetSession(), Hold: held.GetHold().GetId(), Bid: f.bid("salon", later)}))
		}),
		"ByLink": through(func(f *fixture, held *ledgerv1.HoldResponse) error { return f.moveByLink(held, later) }),
		"ByOwner": through(func(f *fixture, held *ledgerv1.HoldResponse) error {
			return errorOf(f.owner.MoveEntry(f.t.Context(), &ledgerv1.MoveEntryRequest{Business: "salon", Entry: held.GetHold().GetId(), Start: later}))
		}),
	})
}

func TestAReminder(t *testing.T) {
	t.Parallel()
	onEachLedger(t, map[string]func(*testing.T, *fixture){"FollowsItsBooking": func(t *testing.T, f *fixture) {
		reminders := func() []int64 {
			due, err := database.All(t.Context(), f.db, database.Column[int64], `SELECT (due_at + 30000) / 60000 * 60 FROM ledger_outbox WHERE channel = 'reminder'`)
			testbed.Must(t, err)
			return due
		}
		held := f.book(ten)
		tooSoon := &ledgerv1.EnterRequest{Business: "salon", Key: "k", Service: "cut", Start: time.Now().Unix() + day - hour, Contact: anna}
		testbed.Must(t, errorOf(f.owner.Enter(t.Context(), tooSoon)))
		testbed.Same(t, "after booking", reminders(), []int64{ten - day})

		testbed.Must(t, f.moveByLink(held, ten+day))
		testbed.Same(t, "after moving", reminders(), []int64{ten})

		f.cancel(held)
		testbed.Same(t, "after cancelling", reminders(), nil)
	}})
}
