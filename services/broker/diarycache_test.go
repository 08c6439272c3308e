package broker_test

import (
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

func (f *fixture) expect(what, firstOffer string, loads int) {
	f.t.Helper()
	testbed.Same(f.t, what, []any{offers(f.round(&marketv1.Intent{}))[0], f.ledger.loads}, []any{firstOffer, loads})
}

func TestADiaryIsReadAgainOnlyWhenItsWeekChanges(t *testing.T) {
	t.Parallel()
	f := start(t, false, salon("a", "80"))
	f.expect("at first", "a 09:00 80.00", 1)
	f.expect("with no change", "a 09:00 80.00", 1)
	f.ledger.take("a", taken("main", usualDay+30, "09:00", "10:00"))
	f.ledger.take("other", taken("main", usualDay, "09:00", "10:00"))
	f.expect("after changes elsewhere", "a 09:00 80.00", 1)
	f.ledger.take("a", taken("main", usualDay, "09:00", "10:00"))
	f.expect("after a booking", "a 10:00 80.00", 2)
}

func TestAHoldLapsesWithoutAChange(t *testing.T) {
	t.Parallel()
	f := start(t, false, salon("a", "80"))
	held := taken("main", usualDay, "09:00", "10:00")
	held.ExpiresAt = 5000
	f.ledger.take("a", held)
	f.ledger.now = 4999
	f.expect("before its expiry", "a 10:00 80.00", 1)
	f.ledger.now = 5000
	f.expect("at its expiry", "a 09:00 80.00", 2)
}

func TestARestoredLedgerIsReadAfresh(t *testing.T) {
	t.Parallel()
	f := start(t, false, salon("a", "80"))
	f.ledger.take("a", taken("main", usualDay, "09:00", "10:00"))
	f.expect("before", "a 10:00 80.00", 1)
	f.ledger.claims["a"], f.ledger.restored = nil, true
	f.expect("after", "a 09:00 80.00", 2)
}

func TestALoadThatAChangeOvertakesIsNotKept(t *testing.T) {
	t.Parallel()
	f := start(t, false, salon("a", "80"))
	f.ledger.whileLoading = func() {
		f.ledger.take("a", taken("main", usualDay, "09:00", "10:00"))
		f.round(&marketv1.Intent{Date: (usualDay + 30).String()}) // hears of the change, so no later round will
	}
	f.expect("the round that was loading", "a 09:00 80.00", 2)
	f.expect("the next", "a 10:00 80.00", 3)
}
