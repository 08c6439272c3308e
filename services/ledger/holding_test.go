package ledger

import (
	"errors"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/rpc"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

func onlyOla(salon *directoryv1.Business) { salon.Staff = salon.GetStaff()[:1] }

func (f *fixture) replace(old *ledgerv1.HoldResponse, business string, start int64) (*ledgerv1.HoldResponse, error) {
	request := &ledgerv1.HoldRequest{Session: old.GetSession(), Bid: f.bid(business, start), Replaces: new(old.GetHold().GetId())}
	return f.Hold(rpc.WithClient(f.t.Context(), "anna"), request)
}

func TestAHoldBelongsToItsSession(t *testing.T) {
	t.Parallel()
	onEachLedger(t, map[string]func(*testing.T, *fixture){
		"OnlyTheAskersUnconfirmedHoldIsMarked": func(t *testing.T, f *fixture) {
			mine, done := f.hold(ten), f.book(ten+hour)
			testbed.Same(t, "own", f.ownHolds(mine.GetSession()), []*marketv1.Bid{mine.GetBid()})
			testbed.Same(t, "a session that has only a booking", f.ownHolds(done.GetSession()), nil)
			testbed.Same(t, "taken", f.takenAt(ten), []string{"ola"})
		},
		"AnotherSessionCannotTouchIt": func(t *testing.T, f *fixture) {
			held := f.hold(ten)
			held.Session = "another"
			testbed.Fails(t, errorOf(f.confirm(held)), apierror.UnknownHold)
			testbed.Fails(t, errorOf(f.replace(held, "salon", ten+hour)), apierror.UnknownHold)
		},
	})
}

func TestReplacingAHold(t *testing.T) {
	t.Parallel()
	onEachLedger(t, map[string]func(*testing.T, *fixture){
		"FiveChangesOfMindAreFreeAndKeepTheLease": func(t *testing.T, f *fixture) {
			f.edit(onlyOla) // so each new time overlaps the old
			first := f.hold(ten)
			held, err := first, error(nil)
			for n := range int64(5) {
				held, err = f.replace(held, "salon", ten+(n+1)*hour/2)
				testbed.Must(t, err)
				testbed.Same(t, "expiry", held.GetHold().GetExpiresAt(), first.GetHold().GetExpiresAt())
				testbed.Same(t, "spent", []any{f.limiter.paid, f.limiter.leases}, []any{1, []string{first.GetHold().GetId()}})
			}
			held, err = f.replace(held, "salon", ten)
			testbed.Must(t, err)
			testbed.Same(t, "spent by the sixth", []any{f.limiter.paid, f.limiter.leases}, []any{2, []string{held.GetHold().GetId()}})
			testbed.Same(t, "entries", len(f.listed("salon")), 1)
		},
		"WithUnderTwoMinutesLeftItIsAnOrdinaryHold": func(t *testing.T, f *fixture) {
			f.reservations.HoldTTL = 119 * time.Second
			held, err := f.replace(f.hold(ten), "salon", ten+hour)
			testbed.Must(t, err)
			testbed.Same(t, "spent", []any{f.limiter.paid, f.limiter.leases}, []any{2, []string{held.GetHold().GetId()}})
		},
		"ItMayBeAtAnotherBusiness": func(t *testing.T, f *fixture) {
			old := f.hold(ten)
			held, err := f.replace(old, "rival", ten)
			testbed.Must(t, errors.Join(err, errorOf(f.confirm(held))))
			testbed.Fails(t, errorOf(f.confirm(old)), apierror.HoldReleased)
			testbed.Same(t, "taken at the salon", f.takenAt(ten), nil)
			testbed.Same(t, "paid and open", []int{f.limiter.paid, len(f.limiter.leases)}, []int{1, 0})
		},
		"AFailureLeavesTheOldHold": func(t *testing.T, f *fixture) {
			f.edit(onlyOla)
			old := f.hold(ten)
			testbed.Must(t, f.block("ola", ten+hour))
			testbed.Fails(t, errorOf(f.replace(old, "salon", ten+hour/2)), apierror.SlotTaken)
			testbed.Same(t, "taken", f.takenAt(ten), []string{"ola"})
			testbed.Same(t, "spent", []any{f.limiter.paid, f.limiter.leases}, []any{1, []string{old.GetHold().GetId()}})
			testbed.Must(t, errorOf(f.confirm(old)))
		},
		"ABookingIsNotReplaced": func(t *testing.T, f *fixture) {
			testbed.Fails(t, errorOf(f.replace(f.book(ten), "salon", ten+hour)), apierror.InvalidField("replaces", ""))
			testbed.Same(t, "taken", [][]string{f.takenAt(ten), f.takenAt(ten + hour)}, [][]string{{"ola"}, nil})
		},
	})
}

// withClass makes the salon's service a class of two, which Ola teaches in the hall at ten.
func withClass(salon *directoryv1.Business) {
	salon.Resources = []*directoryv1.Resource{{Id: "hall"}}
	class := salon.GetServices()[0]
	class.Seats, class.Classes, class.Uses = new(int32(2)), daily("10:00"), []string{"hall"}
}

func TestAClassKeepsItsTeacherWhileASeatIsLive(t *testing.T) {
	t.Parallel()
	const brief = 300 * time.Millisecond
	oneSeat := []string{"cut", "hall", "ola"}
	holdBriefly := func(f *fixture) {
		f.reservations.HoldTTL = brief
		f.hold(ten)
		f.reservations.HoldTTL = time.Hour
	}
	onEachLedger(t, map[string]func(*testing.T, *fixture){
		"UntilTheLastCancels": func(t *testing.T, f *fixture) {
			f.edit(withClass)
			first, second := f.book(ten), f.hold(ten)
			testbed.Fails(t, errorOf(f.tryHold(ten)), apierror.SlotTaken)
			f.cancel(first)
			testbed.Same(t, "taken", f.takenAt(ten), oneSeat)
			testbed.Fails(t, f.block("ola", ten), apierror.SlotTaken)
			f.cancel(second)
			testbed.Same(t, "taken", f.takenAt(ten), nil)
			testbed.Must(t, f.block("ola", ten))
			testbed.Fails(t, errorOf(f.tryHold(ten)), apierror.SlotTaken)
		},
		"AfterTheFirstLapses": func(t *testing.T, f *fixture) {
			f.edit(withClass)
			holdBriefly(f)
			f.hold(ten)
			testbed.Eventually(t, "a seat lapses", func() bool { return len(f.takenAt(ten)) < 4 })
			testbed.Fails(t, f.block("ola", ten+hour/2), apierror.SlotTaken)
			testbed.Same(t, "taken", f.takenAt(ten), oneSeat)
		},
		"UntilTheLastLapses": func(t *testing.T, f *fixture) {
			f.edit(withClass)
			booked := f.book(ten)
			holdBriefly(f)
			f.cancel(booked)
			testbed.Eventually(t, "nothing is taken", func() bool { return f.takenAt(ten) == nil })
			testbed.Must(t, f.block("ola", ten+hour/2))
		},
		"AgainAfterAllHaveLapsed": func(t *testing.T, f *fixture) {
			f.edit(withClass)
			holdBriefly(f)
			testbed.Eventually(t, "nothing is taken", func() bool { return f.takenAt(ten) == nil })
			f.book(ten)
			testbed.Same(t, "taken", f.takenAt(ten), oneSeat)
			for _, claim := range f.busyAt(ten).GetBusy()["salon"].GetClaims() {
				testbed.Same(t, "expiry", claim.GetExpiresAt(), 0)
			}
		},
		"AndFollowsAMove": func(t *testing.T, f *fixture) {
			f.edit(withClass)
			testbed.Must(t, f.moveByLink(f.book(ten), ten+day))
			testbed.Same(t, "taken", [][]string{f.takenAt(ten), f.takenAt(ten + day)}, [][]string{nil, oneSeat})
		},
	})
}

func TestABookedClass(t *testing.T) {
	t.Parallel()
	onEachLedger(t, map[string]func(*testing.T, *fixture){"TakesOneUnitOfItsResource": func(t *testing.T, f *fixture) {
		f.edit(func(salon *directoryv1.Business) {
			withClass(salon)
			salon.Resources[0].Count = new(int32(2))
		})
		f.book(ten)
		f.edit(func(salon *directoryv1.Business) {
			stretch := &directoryv1.Service{Id: "stretch", DurationMin: new(int32(30)), Price: "40", Uses: []string{"hall"}}
			salon.Services = append([]*directoryv1.Service{stretch}, salon.GetServices()...)
		})
		testbed.Same(t, "staff", f.hold(ten+hour/2).GetBid().GetStaff(), "ewa")
	}})
}
