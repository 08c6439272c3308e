package ledger

import (
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/unseen"
)

func (f *fixture) unseenBy(business, onlyStaff string) []*ledgerv1.UnseenChange {
	f.t.Helper()
	listed, err := f.Unseen().ListUnseen(f.t.Context(), &ledgerv1.ListUnseenRequest{Business: business, OnlyStaff: onlyStaff, Described: 1})
	testbed.Must(f.t, err)
	return listed.GetChanges()
}

func (f *fixture) unseenKinds(onlyStaff string) (kinds []ledgerv1.UnseenKind) {
	f.t.Helper()
	for _, change := range f.unseenBy("salon", onlyStaff) {
		kinds = append(kinds, change.GetKind())
	}
	return kinds
}

func (f *fixture) markSeen(onlyStaff string, through int64) {
	f.t.Helper()
	testbed.Must(f.t, errorOf(f.Unseen().MarkSeen(f.t.Context(), &ledgerv1.MarkSeenRequest{Business: "salon", OnlyStaff: onlyStaff, Through: through})))
}

func TestCustomersChanges(t *testing.T) {
	t.Parallel()
	type kinds = []ledgerv1.UnseenKind
	const booked, moved, cancelled = ledgerv1.UnseenKind_UNSEEN_KIND_BOOKED, ledgerv1.UnseenKind_UNSEEN_KIND_MOVED, ledgerv1.UnseenKind_UNSEEN_KIND_CANCELLED
	onEachLedger(t, map[string]func(*testing.T, *fixture){
		"AfterThePageWasDrawnStayUnseen": func(t *testing.T, f *fixture) {
			held := f.book(ten)
			drawn := f.unseenBy("salon", "")[0]
			testbed.Same(t, "who", drawn.GetEntry().GetHold().GetContact().GetName(), anna.GetName())
			testbed.Must(t, f.moveByLink(held, ten+hour))
			testbed.Must(t, f.moveByLink(held, ten+2*hour))
			testbed.Same(t, "a new booking that has moved", f.unseenKinds(""), kinds{booked})

			f.markSeen("", drawn.GetRevision())
			f.markSeen("", drawn.GetRevision()+100)
			testbed.Same(t, "after marking", f.unseenKinds(""), kinds{moved})
			move := f.unseenBy("salon", "")[0]
			testbed.Same(t, "moved from", move.GetPreviousStart(), ten)

			f.markSeen("", move.GetRevision())
			f.markSeen("", drawn.GetRevision())
			testbed.Same(t, "after an older tab has marked", f.unseenKinds(""), nil)
			f.cancel(held)
			testbed.Same(t, "after cancelling", f.unseenKinds(""), kinds{cancelled})
		},
		"LeaveOutHoldsAndTheOwnersOwn": func(t *testing.T, f *fixture) {
			id := f.book(ten).GetHold().GetId()
			f.markSeen("", 1)
			f.cancel(f.hold(ten + hour))
			testbed.Must(t, errorOf(f.enter("ewa", ten, "")))
			testbed.Must(t, f.block("ewa", ten+hour))
			testbed.Must(t, errorOf(f.owner.MoveEntry(t.Context(), &ledgerv1.MoveEntryRequest{Business: "salon", Entry: id, Start: ten + 3*hour})))
			testbed.Must(t, errorOf(f.owner.CancelEntry(t.Context(), &ledgerv1.CancelEntryRequest{Business: "salon", Entry: id})))
			testbed.Same(t, "unseen", f.unseenKinds(""), nil)
		},
		"AreSeenByEachColumnApart": func(t *testing.T, f *fixture) {
			f.book(ten)
			testbed.Same(t, "Ola's and Ewa's", []kinds{f.unseenKinds("ola"), f.unseenKinds("ewa")}, []kinds{{booked}, nil})
			f.markSeen("ola", 1)
			testbed.Same(t, "Ola's and the owner's", []kinds{f.unseenKinds("ola"), f.unseenKinds("")}, []kinds{nil, {booked}})
			testbed.Same(t, "a rival's", len(f.unseenBy("rival", "")), 0)
		},
		"AreBounded": func(t *testing.T, f *fixture) {
			b, err := f.store.ByID(t.Context(), f.book(ten).GetHold().GetId())
			testbed.Must(t, err)
			testbed.Must(t, f.db.Write(t.Context(), func(tx database.Tx) error {
				for range unseen.Kept + 5 {
					unseen.Record(tx, &booking.Booking{}, b, time.Now())
				}
				return nil
			}))
			kept, err := database.All(t.Context(), f.db, database.Column[int64], `SELECT revision FROM customer_changes ORDER BY revision`)
			testbed.Must(t, err)
			testbed.Same(t, "how many, and the first", []int64{int64(len(kept)), kept[0]}, []int64{unseen.Kept, 7})
		},
	})
}
