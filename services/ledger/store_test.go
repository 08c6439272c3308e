package ledger

import (
	"errors"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/ids"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	"github.com/intenthub/intenthub/internal/replica"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

const (
	hour = 3600
	ten  = 4_000_000_000 // a start far in the future
)

var anna = &marketv1.Contact{Name: "Anna O'Próbna", Phone: "+48601234567", Email: new("anna@example.com")}

func anHourAt(start int64) *hold {
	return &hold{
		kind: fromMarket, id: ids.New(), session: ids.New(), claim: schedule.Span{Start: start, End: start + hour},
		bid:          &marketv1.Bid{Id: ids.New(), Business: "salon", Service: "cut", Slot: strconv.FormatInt(start, 10)},
		conversation: &marketv1.Conversation{Language: "pl"},
	}
}

func ifFree(busy []*ledgerv1.Claim) *schedule.Person {
	if len(busy) > 0 {
		return nil
	}
	return &schedule.Person{ID: "ola"}
}

func added(t *testing.T, s store, start int64, ttl time.Duration) *hold {
	t.Helper()
	h, err := s.add(t.Context(), anHourAt(start), ttl, ifFree)
	testbed.Must(t, err)
	return h
}

func booked(t *testing.T, s store, start int64) *hold {
	t.Helper()
	h, _, err := s.change(t.Context(), added(t, s, start, time.Hour), confirmAnna)
	testbed.Must(t, err)
	return h
}

func confirmAnna(h *hold, now time.Time) (bool, error) { return h.confirm(now, anna, "kod\x00 12") }

func cancelAsCustomer(h *hold, now time.Time) (bool, error) { return h.cancel(now, byCustomer) }

func busyAt(t *testing.T, s store, start int64, session string) []*ledgerv1.Claim {
	t.Helper()
	busy, err := s.busy(t.Context(), &ledgerv1.ListBusyRequest{Businesses: []string{"other", "salon"}, From: start, To: start + 1, Session: session})
	testbed.Must(t, err)
	return busy["salon"].GetClaims()
}

var suite = map[string]func(*testing.T, store){
	"OneOfFiftyOverlappingHoldsWins": func(t *testing.T, s store) {
		errs := make([]error, 50)
		var racers sync.WaitGroup
		for i := range errs {
			racers.Go(func() { _, errs[i] = s.add(t.Context(), anHourAt(ten+int64(i%2)*hour/2), time.Hour, ifFree) })
		}
		racers.Wait()
		won := 0
		for _, err := range errs {
			if err == nil {
				won++
			} else {
				testbed.Fails(t, err, apierror.SlotTaken)
			}
		}
		testbed.Same(t, "winners", won, 1)
	},
	"TheDatabaseItselfRefusesAnOverlap": func(t *testing.T, s store) {
		added(t, s, ten, time.Hour)
		later := added(t, s, ten+hour, time.Hour)
		_, insertErr := s.add(t.Context(), anHourAt(ten-hour+1), time.Hour, func([]*ledgerv1.Claim) *schedule.Person { return ifFree(nil) })
		updateErr := s.db.Write(t.Context(), func(tx database.Tx) error {
			_, err := tx.Exec(t.Context(), `UPDATE holds SET starts_at = starts_at - 1 WHERE id = $1`, later.id)
			return err
		})
		for _, err := range []error{insertErr, updateErr} {
			if err == nil || !strings.Contains(err.Error(), "holds_never_overlap") {
				t.Errorf("got %v", err)
			}
		}
	},
	"AHoldExpiresWithNoSweeper": func(t *testing.T, s store) {
		first := added(t, s, ten, 30*time.Millisecond)
		testbed.Eventually(t, "the time is free", func() bool { return busyAt(t, s, ten, "") == nil })
		_, _, err := s.change(t.Context(), first, confirmAnna)
		testbed.Fails(t, err, apierror.HoldExpired)
		added(t, s, ten, time.Hour)
		_, _, err = s.change(t.Context(), first, cancelAsCustomer)
		testbed.Fails(t, err, apierror.HoldExpired)
	},
	"AConfirmAndARivalNeverBothWinAnExpiringHold": func(t *testing.T, s store) {
		for n := range int64(20) {
			first := added(t, s, ten+n*hour, time.Duration(n)*time.Millisecond/4)
			var confirmErr, rivalErr error
			var racers sync.WaitGroup
			racers.Go(func() { _, _, confirmErr = s.change(t.Context(), first, confirmAnna) })
			racers.Go(func() { _, rivalErr = s.add(t.Context(), anHourAt(ten+n*hour), time.Hour, ifFree) })
			racers.Wait()
			if !errors.Is(confirmErr, apierror.HoldExpired) {
				testbed.Must(t, confirmErr)
				testbed.Fails(t, rivalErr, apierror.SlotTaken)
			}
		}
	},
	"ARepeatOnAnotherReplicaAnswersTheSameHold": func(t *testing.T, s store) {
		first, again := added(t, s, ten, time.Hour), anHourAt(ten)
		again.session = first.session
		got, err := s.add(t.Context(), again, time.Hour, ifFree)
		testbed.Must(t, err)
		testbed.Same(t, "hold", got.proto(), first.proto())
	},
	"ABookingIsReadBackWhole": func(t *testing.T, s store) {
		want := booked(t, s, ten)
		got, err := s.get(t.Context(), want.session, want.id)
		testbed.Must(t, err)
		testbed.Same(t, "hold", []any{got.proto(), got.bid, got.conversation, got.note}, []any{want.proto(), want.bid, want.conversation, want.note})
		_, err = s.get(t.Context(), "another", want.id)
		testbed.Fails(t, err, apierror.UnknownHold)
	},
	"AMoveIsOneStep": func(t *testing.T, s store) {
		h, move := booked(t, s, ten), func(h *hold, start int64) error {
			to := anHourAt(start)
			_, _, err := s.move(t.Context(), h, byCustomer, to.bid, to.claim, ifFree)
			return err
		}
		added(t, s, ten+2*hour, time.Hour)
		testbed.Fails(t, move(h, ten+2*hour), apierror.SlotTaken)
		testbed.Same(t, "claims on the old time", len(busyAt(t, s, ten, "")), 1)
		testbed.Must(t, errors.Join(move(h, ten+hour/2), move(h, ten+hour)))
		added(t, s, ten, time.Hour)
	},
	"ACancelFreesTheTimeAtOnce": func(t *testing.T, s store) {
		_, _, err := s.change(t.Context(), booked(t, s, ten), cancelAsCustomer)
		testbed.Must(t, err)
		added(t, s, ten, time.Hour)
	},
	"AVisitThatHasBegunStillBlocksAndCannotBeCancelled": func(t *testing.T, s store) {
		now := time.Now().Unix()
		_, _, err := s.change(t.Context(), booked(t, s, now-60), cancelAsCustomer)
		testbed.Fails(t, err, apierror.TooLate)
		testbed.Same(t, "claims", len(busyAt(t, s, now, "")), 1)
	},
	"OnlyTheAskersUnconfirmedHoldIsMarked": func(t *testing.T, s store) {
		mine, done := added(t, s, ten, time.Hour), booked(t, s, ten+hour)
		testbed.Same(t, "own", busyAt(t, s, ten, mine.session), []*ledgerv1.Claim{{Staff: "ola", Start: ten, End: ten + hour, OwnService: "cut"}})
		testbed.Same(t, "another's", busyAt(t, s, ten, done.session)[0].GetOwnService(), "")
		testbed.Same(t, "booked", busyAt(t, s, ten+hour, done.session)[0].GetOwnService(), "")
	},
	"OldContactsAreErasedAndBookingsKept": func(t *testing.T, s store) {
		now := time.Now().Unix()
		old, recent := booked(t, s, now-50*hour), booked(t, s, now-10*hour)
		forgotten := added(t, s, ten, -keepUnconfirmed-time.Hour)
		testbed.Must(t, s.sweep(t.Context(), 24*time.Hour, time.Time{}))
		for h, want := range map[*hold]*marketv1.Contact{old: nil, recent: anna} {
			got, err := s.get(t.Context(), h.session, h.id)
			testbed.Must(t, err)
			testbed.Same(t, "booking", []any{got.status, got.contact}, []any{confirmed, want})
		}
		_, err := s.get(t.Context(), forgotten.session, forgotten.id)
		testbed.Fails(t, err, apierror.UnknownHold)
	},
}

func TestStore(t *testing.T) {
	t.Parallel()
	cases := map[string]func(*testing.T, *database.DB){}
	for name, run := range suite {
		cases[name] = func(t *testing.T, db *database.DB) {
			server, err := New(t.Context(), Config{DB: db, Market: replica.Fixed(market.New())})
			testbed.Must(t, err)
			run(t, server.store)
		}
	}
	testbed.OnEachDatabase(t, cases)
}

func TestABusinessWhoseLockIsStuckHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	db, err := database.OpenPostgres(t.Context(), testbed.StartPostgres(t).NewDatabase(t)+"&pool_max_conns=3", "")
	testbed.Must(t, err)
	defer db.Close()
	server, err := New(t.Context(), Config{DB: db, Market: replica.Fixed(market.New())})
	testbed.Must(t, err)
	var waiting sync.WaitGroup
	testbed.Must(t, db.Write(t.Context(), func(tx database.Tx) error {
		tx.Lock("holds of salon")
		_, lockErr := tx.LockedAt(t.Context())
		for n := range int64(10) {
			waiting.Go(func() { added(t, server.store, ten+n*hour, time.Hour) })
		}
		testbed.Eventually(t, "a hold waits for the lock", func() bool {
			blocked, _ := database.All(t.Context(), tx, database.Column[bool], `SELECT granted FROM pg_locks WHERE NOT granted`)
			return len(blocked) > 0
		})
		elsewhere := anHourAt(ten)
		elsewhere.bid.Business = "other"
		_, err := server.store.add(t.Context(), elsewhere, time.Hour, ifFree)
		return errors.Join(lockErr, err)
	}))
	waiting.Wait()
}
