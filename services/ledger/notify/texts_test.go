package notify

import (
	"encoding/base64"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	"github.com/intenthub/intenthub/internal/platform/sms"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	"github.com/intenthub/intenthub/internal/replica"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/feed"
	"github.com/intenthub/intenthub/services/ledger/store"
)

const (
	mobile     = "+48601234567"
	dailyTexts = 6
)

// texting is a notifier whose gateway keeps the texts that it accepts.
type texting struct {
	*Notifier
	t     *testing.T
	db    *database.DB
	texts chan string
	// status is what the gateway answers. With zero, it hangs up.
	status atomic.Int64
}

func newTexting(t *testing.T, db *database.DB) *texting {
	x := &texting{t: t, db: db, texts: make(chan string, 100)}
	x.status.Store(http.StatusOK)
	gateway := httptest.NewServer(http.HandlerFunc(x.receive))
	t.Cleanup(gateway.Close)
	secret := "whsec_" + base64.StdEncoding.EncodeToString(make([]byte, 24))
	sender, err := sms.NewSender(sms.Config{URL: gateway.URL, Secret: secret, Countries: sms.Countries{"PL"}, Daily: dailyTexts})
	testbed.Must(t, err)
	salon, err := replica.NewBusiness(&directoryv1.Business{Id: "salon", Town: "Łódź"})
	testbed.Must(t, err)
	x.Notifier = &Notifier{SMS: sender, Market: replica.Fixed(market.New(salon)), Origin: "https://hub.example"}
	changes, err := feed.Open(t.Context(), db)
	testbed.Must(t, err)
	x.Store, err = store.Open(t.Context(), db, changes, recorder{x.Notifier})
	testbed.Must(t, err)
	x.Outbox = outbox.New(db, "ledger", x.Channels())
	return x
}

func (x *texting) receive(w http.ResponseWriter, r *http.Request) {
	var body struct{ Text string }
	status := int(x.status.Load())
	if json.NewDecoder(r.Body).Decode(&body) != nil || status == 0 {
		panic(http.ErrAbortHandler)
	}
	if status == http.StatusOK {
		x.texts <- body.Text
	}
	w.WriteHeader(status)
}

// book confirms a visit at 10:00 on 14 July 2094. With a ref, it is at an own agent, which agrees.
func (x *texting) book(trust booking.Trust, ref string) *booking.Booking {
	b, err := x.Store.Add(x.t.Context(), store.Addition{Plan: tenOn("2094-07-14"), TTL: time.Hour, Booking: &booking.Booking{
		ID: "visit", Source: booking.FromMarket, Ref: ref, Bid: &marketv1.Bid{Business: "salon"}, Conversation: &marketv1.Conversation{Language: "pl"},
	}})
	testbed.Must(x.t, err)
	details := booking.Details{Contact: &marketv1.Contact{Name: "Anna", Phone: mobile}, Note: "a note", Trust: trust}
	x.change(b, func(b *booking.Booking, now time.Time) (bool, error) { return b.Confirm(now, details) }, nil)
	x.agentAnswers(b, booking.Confirming, true)
	return b
}

func (x *texting) change(b *booking.Booking, step booking.Step, plan *store.Plan) {
	_, _, err := x.Store.ChangeAndPlace(x.t.Context(), b, step, plan)
	testbed.Must(x.t, err)
}

func (x *texting) move(b *booking.Booking, by booking.Actor, date string) {
	x.change(b, func(b *booking.Booking, now time.Time) (bool, error) { return b.BeginMove(now, by, "") }, tenOn(date))
}

func (x *texting) cancel(b *booking.Booking, by booking.Actor) {
	x.change(b, func(b *booking.Booking, now time.Time) (bool, error) { return b.Cancel(now, by) }, nil)
}

func (x *texting) agentAnswers(b *booking.Booking, call booking.Pending, yes bool) {
	x.change(b, func(b *booking.Booking, now time.Time) (bool, error) { return b.Answered(call, yes, now), nil }, nil)
}

func (x *texting) waiting(channel string) []*outbox.Message {
	messages, err := database.All(x.t.Context(), x.db, func(row database.Row) (*outbox.Message, error) {
		m := &outbox.Message{Channel: channel}
		return m, row.Scan(&m.ID, &m.Topic, &m.Payload)
	}, `SELECT id, topic, payload FROM ledger_outbox WHERE channel = $1 ORDER BY seq`, channel)
	testbed.Must(x.t, err)
	return messages
}

// expect delivers all of a channel's messages, at noon before the visit, and compares the texts.
func (x *texting) expect(channel string, want ...string) {
	x.t.Helper()
	for _, m := range x.waiting(channel) {
		testbed.Must(x.t, x.deliverText(x.t.Context(), m, warsaw(x.t, "2094-07-13 12:00")))
	}
	var got []string
	for len(x.texts) > 0 {
		got = append(got, <-x.texts)
	}
	testbed.Same(x.t, "the texts of "+channel, got, want)
}

func (x *texting) code() error { return x.TextCode(x.t.Context(), mobile, "pl", "012345") }

func warsaw(t *testing.T, clock string) time.Time {
	zone, err := market.Zone("Europe/Warsaw")
	testbed.Must(t, err)
	at, err := time.ParseInLocation("2006-01-02 15:04", clock, zone)
	testbed.Must(t, err)
	return at
}

func TestTexts(t *testing.T) {
	t.Parallel()
	const link = " https://hub.example/b/visit"
	customer, owner := booking.Customer(nil), booking.Owner()
	testbed.RunCases(t, map[string]func(*testing.T, *texting){
		"ConfirmAndRemindAProvenCustomer": func(_ *testing.T, x *texting) {
			x.book(booking.Proven, "")
			x.expect(textChannel, "Ola: wizyta 14.07 o 10:00 potwierdzona."+link)
			x.expect(textReminderChannel, "Ola: przypominamy o wizycie 14.07 o 10:00."+link)
		},
		"GoToNoStranger": func(_ *testing.T, x *texting) {
			x.cancel(x.book(booking.Stranger, ""), owner)
			x.expect(textChannel)
		},
		"TellOfTheOwnersLatestMove": func(_ *testing.T, x *texting) {
			b := x.book(booking.Proven, "")
			x.move(b, owner, "2094-07-15")
			x.move(b, owner, "2094-07-16")
			x.expect(textChannel, "Ola: wizyta 16.07 o 10:00 potwierdzona."+link, "Ola: zmiana wizyty, teraz 16.07 o 10:00."+link)
			x.expect(textReminderChannel, "Ola: przypominamy o wizycie 16.07 o 10:00."+link)
		},
		"TellOfTheOwnersCancel": func(_ *testing.T, x *texting) {
			x.cancel(x.book(booking.Proven, ""), owner)
			x.expect(textChannel, "Ola: wizyta 14.07 o 10:00 odwolana przez nas."+link)
			x.expect(textReminderChannel)
		},
		"SkipTheCustomersOwnChanges": func(t *testing.T, x *texting) {
			b := x.book(booking.Proven, "")
			x.move(b, customer, "2094-07-15")
			x.cancel(b, customer)
			testbed.Same(t, "texts recorded", len(x.waiting(textChannel)), 1)
			x.expect(textChannel)
		},
		"WaitForAnAgentToAgreeToACancel": func(t *testing.T, x *texting) {
			b := x.book(booking.Proven, "ref")
			x.cancel(b, owner)
			testbed.Fails(t, x.deliverText(t.Context(), x.waiting(textAfterAgentChannel)[0], time.Now()), errAgentPending)
			x.agentAnswers(b, booking.Cancelling, true)
			x.expect(textAfterAgentChannel, "Ola: wizyta 14.07 o 10:00 odwolana przez nas."+link)
		},
		"ClaimNoCancelThatAnAgentRefused": func(_ *testing.T, x *texting) {
			b := x.book(booking.Proven, "ref")
			x.cancel(b, owner)
			x.agentAnswers(b, booking.Cancelling, false)
			x.expect(textAfterAgentChannel)
		},
		"AreWithdrawnByErasure": func(t *testing.T, x *texting) {
			erase := func(b *booking.Booking, _ time.Time) (bool, error) {
				b.Erase()
				return true, nil
			}
			x.change(x.book(booking.Proven, ""), erase, nil)
			testbed.Same(t, "texts waiting", len(x.waiting(textChannel))+len(x.waiting(textReminderChannel)), 0)
		},
		"HoldALateReminderUntilMorning": func(t *testing.T, x *texting) {
			x.book(booking.Proven, "")
			err := x.deliverText(t.Context(), x.waiting(textReminderChannel)[0], warsaw(t, "2094-07-13 23:00").UTC())
			testbed.Same(t, "the wait", outbox.AskedWait(err), 9*time.Hour)
		},
		"CostNothingWhenRefused": func(t *testing.T, x *texting) {
			x.status.Store(http.StatusPaymentRequired)
			for range dailyTexts + 1 {
				testbed.Fails(t, x.code(), sms.ErrNoCredit)
			}
		},
		"CountCodesThatMayHaveGoneOut": func(t *testing.T, x *texting) {
			x.status.Store(0)
			for range dailyTexts / 2 {
				testbed.Fails(t, x.code(), sms.ErrUnanswered)
			}
			testbed.Fails(t, x.code(), errDailyLimit)
		},
	}, func(t *testing.T) *texting { return newTexting(t, testbed.SQLite(t)) })
}

func TestTheDailyLimit(t *testing.T) {
	t.Parallel()
	testbed.OnEachDatabase(t, map[string]func(*testing.T, *database.DB){"IsSharedAndLeavesHalfToNotices": func(t *testing.T, db *database.DB) {
		replicas := []*texting{newTexting(t, db), newTexting(t, db)}
		var callers sync.WaitGroup
		for n := range 2 * dailyTexts {
			callers.Go(func() { _ = replicas[n%2].code() })
		}
		callers.Wait()
		testbed.Same(t, "codes", len(replicas[0].texts)+len(replicas[1].texts), dailyTexts/2)

		x, notice := replicas[0], sms.Message{ID: "msg_1", To: mobile, Text: "a notice"}
		for range dailyTexts / 2 {
			testbed.Must(t, x.sendText(t.Context(), notice, store.NoticeText))
		}
		testbed.Fails(t, x.sendText(t.Context(), notice, store.NoticeText), errDailyLimit)
		counted, err := x.Store.CountText(t.Context(), time.Now().Add(24*time.Hour), store.CodeText, dailyTexts)
		testbed.Must(t, err)
		testbed.Same(t, "there is room tomorrow", counted, true)
	}})
}

func TestNoReminderIsDueAtNight(t *testing.T) {
	t.Parallel()
	for start, want := range map[string]string{
		"2027-07-14 10:00": "2027-07-13 10:00",
		"2027-07-14 06:30": "2027-07-13 08:00",
		"2027-07-14 22:00": "2027-07-13 20:00",
		"2027-03-28 08:30": "2027-03-27 08:00", // the clocks go forward between
	} {
		testbed.Same(t, "the reminder of "+start, reminderTime(warsaw(t, start)), warsaw(t, want))
	}
}
