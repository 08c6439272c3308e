package ledger

import (
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

func (f *fixture) releaseUnconfirmed(held *ledgerv1.HoldResponse) error {
	request := &ledgerv1.CancelRequest{Session: held.GetSession(), Hold: held.GetHold().GetId(), OnlyUnconfirmed: new(true)}
	return errorOf(f.Cancel(f.t.Context(), request))
}

func TestCancellingOnlyAnUnconfirmedHold(t *testing.T) {
	t.Parallel()
	onEachLedger(t, map[string]func(*testing.T, *fixture){
		"AHoldIsReleasedAndARepeatIsHarmless": func(t *testing.T, f *fixture) {
			held := f.hold(ten)
			testbed.Must(t, f.releaseUnconfirmed(held))
			testbed.Must(t, f.releaseUnconfirmed(held))
			testbed.Same(t, "taken", f.takenAt(ten), nil)
		},
		"ABookingStands": func(t *testing.T, f *fixture) {
			testbed.Fails(t, f.releaseUnconfirmed(f.book(ten)), apierror.AlreadyConfirmed)
			testbed.Same(t, "taken", f.takenAt(ten), []string{"ola"})
		},
	})
}

func TestAConfirmThatAnAgentHasYetToAnswerIsNotReleased(t *testing.T) {
	t.Parallel()
	b := &booking.Booking{Status: booking.Held, Ref: "offer", Pending: booking.Confirming}
	testbed.Fails(t, errorOf(b.Cancel(time.Now(), booking.Customer(nil).OnlyUnconfirmed())), apierror.AlreadyConfirmed)
	testbed.Same(t, "pending", b.Pending, booking.Confirming)
}
