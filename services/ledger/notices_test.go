package ledger

import (
	"context"
	"errors"
	"net"
	netmail "net/mail"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/mail"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// queued lists the events that wait on one of the outbox's channels.
func (f *fixture) queued(channel string) []*ledgerv1.Booking {
	f.t.Helper()
	events, err := database.All(f.t.Context(), f.db, func(row database.Row) (*ledgerv1.Booking, error) {
		var payload []byte
		event := &ledgerv1.Event{}
		err := row.Scan(&payload)
		err = errors.Join(err, proto.Unmarshal(payload, event))
		return event.GetData(), err
	}, `SELECT payload FROM ledger_outbox WHERE channel = $1 ORDER BY seq`, channel)
	testbed.Must(f.t, err)
	return events
}

// haveMailServer gives the ledger a sender, which no worker ever calls.
func (f *fixture) haveMailServer() {
	sender, err := mail.NewSender(mail.Config{URL: "smtp://localhost", From: &netmail.Address{Address: "hub@example.com"}})
	testbed.Must(f.t, err)
	f.notifier.Mail = sender
}

func (f *fixture) entryOf(held *ledgerv1.HoldResponse) *ledgerv1.Entry {
	f.t.Helper()
	found, err := f.owner.GetEntry(f.t.Context(), &ledgerv1.GetEntryRequest{Business: "salon", Entry: held.GetHold().GetId()})
	testbed.Must(f.t, err)
	return found.GetEntry()
}

func (f *fixture) cancelBecause(held *ledgerv1.HoldResponse, reason string) *ledgerv1.CancelEntryResponse {
	f.t.Helper()
	done, err := f.owner.CancelEntry(f.t.Context(), &ledgerv1.CancelEntryRequest{Business: "salon", Entry: held.GetHold().GetId(), Reason: reason})
	testbed.Must(f.t, err)
	return done
}

func (f *fixture) applyStep(held *ledgerv1.HoldResponse, change func(*booking.Booking)) *booking.Booking {
	f.t.Helper()
	known, err := f.store.ByID(f.t.Context(), held.GetHold().GetId())
	testbed.Must(f.t, err)
	b, _, err := f.store.Change(f.t.Context(), known, func(b *booking.Booking, _ time.Time) (bool, error) {
		b.Contact = proto.CloneOf(b.Contact)
		change(b)
		return true, nil
	})
	testbed.Must(f.t, err)
	return b
}

func (f *fixture) blockAnna() {
	testbed.Must(f.t, errorOf(f.owner.BlockPhone(f.t.Context(), &ledgerv1.BlockPhoneRequest{Business: "salon", Phone: anna.GetPhone(), Blocked: true})))
}

func TestACancel(t *testing.T) {
	t.Parallel()
	onEachLedger(t, map[string]func(*testing.T, *fixture){
		"KeepsItsFirstReason": func(t *testing.T, f *fixture) {
			booked := f.book(ten)
			first, second := f.cancelBecause(booked, " Ola\r\njest chora "), f.cancelBecause(booked, "inny")
			testbed.Same(t, "changed", []bool{first.GetChanged(), second.GetChanged()}, []bool{true, false})
			testbed.Same(t, "reason", second.GetEntry().GetCancelReason(), "Ola jest chora")
			event := f.queued("webhook")[1]
			testbed.Same(t, "the stored event", []string{event.GetCancelledBy(), event.GetCancelReason()}, []string{"business", ""})
		},
		"OfTheCustomerIsNotTheBusinesses": func(t *testing.T, f *fixture) {
			booked := f.book(ten)
			f.cancel(booked)
			late := f.cancelBecause(booked, "za późno").GetEntry()
			testbed.Same(t, "entry", []any{late.GetCancelledBy(), late.GetCancelReason()}, []any{"customer", ""})
			testbed.Same(t, "event", f.queued("webhook")[1].GetCancelledBy(), "customer")
		},
		"OfAnEarlierReleaseIsNobodys": func(t *testing.T, f *fixture) {
			booked := f.book(ten)
			f.cancel(booked)
			f.applyStep(booked, func(b *booking.Booking) { b.CancelledBy = "" })
			testbed.Same(t, "who cancelled", f.entryOf(booked).GetCancelledBy(), "")
		},
		"LosesItsReasonOnErasure": func(t *testing.T, f *fixture) {
			booked := f.book(ten)
			f.cancelBecause(booked, "pani Anna jest w szpitalu")
			_, token, _ := strings.Cut(booked.GetLink(), "/b/")
			testbed.Must(t, errorOf(f.Links().Erase(t.Context(), &ledgerv1.EraseRequest{Token: token})))
			testbed.Same(t, "reason", f.entryOf(booked).GetCancelReason(), "")
		},
		"LosesItsReasonWithAge": func(t *testing.T, f *fixture) {
			booked := f.book(ten)
			f.cancelBecause(booked, "pani Anna jest w szpitalu")
			testbed.Must(t, (&store.Sweeper{Store: f.store}).Expire(t.Context(), -30*24*time.Hour))
			testbed.Same(t, "reason", f.entryOf(booked).GetCancelReason(), "")
		},
	})
}

func TestAnEntrySaysWhatIsSent(t *testing.T) {
	t.Parallel()
	onEachLedger(t, map[string]func(*testing.T, *fixture){
		"WithoutAMailServer": func(t *testing.T, f *fixture) {
			testbed.Same(t, "obstacle", f.entryOf(f.book(ten)).GetObstacle(), ledgerv1.Obstacle_OBSTACLE_NO_MAIL_SERVER)
		},
		"InTheAnswerToEveryChange": func(t *testing.T, f *fixture) {
			f.haveMailServer()
			testbed.Must(t, f.store.MarkMailRefused(t.Context(), f.book(ten).GetHold().GetId()))
			entered := f.mustEnter(weeklyCut(ten+hour, 2)).GetEntry()
			id := entered.GetHold().GetId()
			moved, moveErr := f.owner.MoveEntry(t.Context(), &ledgerv1.MoveEntryRequest{Business: "salon", Entry: id, Start: ten + 2*hour})
			corrected := f.mustCorrect(id, &ledgerv1.CorrectEntryRequest{Contact: anna, Price: "70"})
			following, err := f.owner.CancelFollowing(t.Context(), &ledgerv1.CancelFollowingRequest{Business: "salon", Entry: id})
			testbed.Must(t, errors.Join(moveErr, err))
			answers := map[string]*ledgerv1.Entry{"entered": entered, "moved": moved.GetEntry(), "corrected": corrected.GetEntry(), "cancelled": following.GetCancelled()[0]}
			for change, entry := range answers {
				testbed.Same(t, change, entry.GetObstacle(), ledgerv1.Obstacle_OBSTACLE_ADDRESS_REFUSED)
			}
		},
		"ForAnUnconfirmedHold": func(t *testing.T, f *fixture) {
			testbed.Same(t, "obstacle", f.cancelBecause(f.hold(ten), "").GetEntry().GetObstacle(), ledgerv1.Obstacle_OBSTACLE_UNCONFIRMED)
		},
		"ForAPastVisit": func(t *testing.T, f *fixture) {
			f.haveMailServer()
			booked := f.book(ten)
			moved, err := f.owner.MoveEntry(t.Context(), &ledgerv1.MoveEntryRequest{Business: "salon", Entry: booked.GetHold().GetId(), Start: ten - 7*day})
			testbed.Must(t, err)
			testbed.Same(t, "obstacle", moved.GetEntry().GetObstacle(), ledgerv1.Obstacle_OBSTACLE_PAST)
			testbed.Same(t, "mails", len(f.queued("customer-mail")), 1)
		},
		"ForAnAddressRefusedAtAnotherVisit": func(t *testing.T, f *fixture) {
			f.haveMailServer()
			first, second := f.book(ten), f.book(ten+day)
			testbed.Must(t, f.store.MarkMailRefused(t.Context(), first.GetHold().GetId()))
			testbed.Same(t, "obstacle", f.entryOf(second).GetObstacle(), ledgerv1.Obstacle_OBSTACLE_ADDRESS_REFUSED)
			testbed.Must(t, f.store.ClearMailRefused(t.Context(), second.GetHold().GetId()))
			testbed.Same(t, "mailed, once a letter has arrived", f.entryOf(first).GetMailed(), true)
		},
		"ForACorrectedAddress": func(t *testing.T, f *fixture) {
			f.haveMailServer()
			booked := f.book(ten)
			testbed.Must(t, f.store.MarkMailRefused(t.Context(), booked.GetHold().GetId()))
			f.applyStep(booked, func(b *booking.Booking) { b.Contact.Email = new("ania@example.com") })
			testbed.Same(t, "mailed", f.entryOf(booked).GetMailed(), true)
			mails := f.queued("customer-mail")
			testbed.Same(t, "mails, reminders and webhooks", []int{len(mails), len(f.queued("reminder")), len(f.queued("webhook"))}, []int{1, 1, 1})
			testbed.Same(t, "changed", mails[0].GetChanged(), []string{"email"})
		},
		"ForACorrectionThatAltersNoVisit": func(t *testing.T, f *fixture) {
			f.haveMailServer()
			booked := f.book(ten)
			f.applyStep(booked, func(b *booking.Booking) { b.Note, b.Sequence = "domofon 7", 1 })
			testbed.Same(t, "obstacle", f.entryOf(booked).GetObstacle(), ledgerv1.Obstacle_OBSTACLE_NO_NEWS)
			testbed.Same(t, "mails and reminders", []int{len(f.queued("customer-mail")), len(f.queued("reminder"))}, []int{1, 1})
		},
	})
}

func TestAChange(t *testing.T) {
	t.Parallel()
	onEachLedger(t, map[string]func(*testing.T, *fixture){
		"OfPersonAndPriceNamesBoth": func(t *testing.T, f *fixture) {
			f.addColour()
			id := f.mustEnter(cautiousCut(ten)).GetEntry().GetHold().GetId()
			f.mustCorrect(id, &ledgerv1.CorrectEntryRequest{Contact: anna, Staff: "ewa", Price: "120"})
			testbed.Same(t, "changed", f.queued("webhook")[1].GetChanged(), []string{"staff", "services"})
		},
		"OfPhoneDoesNotInheritTheProof": func(t *testing.T, f *fixture) {
			booked := f.book(ten)
			f.applyStep(booked, func(b *booking.Booking) { b.Trust = booking.Proven })
			corrected := f.applyStep(booked, func(b *booking.Booking) { b.Contact.Phone = "+48601234568" })
			testbed.Same(t, "trust", corrected.Trust, booking.Vouched)
		},
	})
}

func TestABlockedNumber(t *testing.T) {
	t.Parallel()
	onEachLedger(t, map[string]func(*testing.T, *fixture){
		"CannotMoveButCanCancel": func(t *testing.T, f *fixture) {
			booked := f.book(ten)
			f.blockAnna()
			session, id := booked.GetSession(), booked.GetHold().GetId()
			testbed.Fails(t, f.moveByLink(booked, ten+hour), apierror.NotSupported)
			testbed.Fails(t, errorOf(f.GetMovable(t.Context(), &ledgerv1.GetMovableRequest{Session: session, Hold: id})), apierror.NotSupported)
			testbed.Fails(t, errorOf(f.Reschedule(t.Context(), &ledgerv1.RescheduleRequest{Session: session, Hold: id, Bid: f.bid("salon", ten+hour)})), apierror.NotSupported)
			testbed.Same(t, "people taken", len(f.takenAt(ten)), 1)
			f.cancel(booked)
		},
		"KeepsNoHold": func(t *testing.T, f *fixture) {
			f.blockAnna()
			testbed.Fails(t, errorOf(f.confirm(f.hold(ten))), apierror.NotSupported)
			testbed.Same(t, "people taken, leases and messages", []int{len(f.takenAt(ten)), len(f.limiter.leases), f.messages()}, []int{0, 0, 0})
		},
	})
}

func TestTroubles(t *testing.T) {
	t.Parallel()
	onEachLedger(t, map[string]func(*testing.T, *fixture){"AreListedAndRetriedForOneBusiness": func(t *testing.T, f *fixture) {
		channels := f.notifier.Channels()
		webhook := channels["webhook"]
		webhook.Deliver = func(context.Context, *outbox.Message) error { return errors.Join(outbox.ErrPermanent, net.ErrClosed) }
		f.notifier.Outbox = outbox.New(f.db, "ledger", map[string]outbox.Channel{"webhook": webhook})
		f.book(ten)
		troubles := func(business string) []*ledgerv1.Trouble {
			listed, err := f.Delivery().ListTroubles(t.Context(), &ledgerv1.ListTroublesRequest{Business: business})
			testbed.Must(t, err)
			return listed.GetTroubles()
		}
		retry := func(business string) int32 {
			done, err := f.Delivery().RetryDelivery(t.Context(), &ledgerv1.RetryDeliveryRequest{Business: business, Channel: "webhook"})
			testbed.Must(t, err)
			return done.GetRetried()
		}
		testbed.Same(t, "troubles before any attempt", len(troubles("salon")), 0)
		ctx, stop := context.WithCancel(t.Context())
		stopped := make(chan error)
		go func() { stopped <- f.Outbox().Run(ctx) }()
		testbed.Eventually(t, "the failure shows", func() bool { return len(troubles("salon")) == 1 })
		stop()
		testbed.Must(t, <-stopped)
		found := troubles("salon")[0]
		testbed.Same(t, "trouble", []any{found.GetCause(), found.GetCount(), found.GetGivenUp()}, []any{"unreachable", int32(1), true})
		testbed.Same(t, "the rival's", len(troubles("rival")), 0)
		testbed.Same(t, "retried", []int32{retry("rival"), retry("salon")}, []int32{0, 1})
		testbed.Same(t, "given up", troubles("salon")[0].GetGivenUp(), false)
	}})
}
