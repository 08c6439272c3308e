package offers

import (
	"context"
	"errors"
	"testing"
	"time"

	"google.golang.org/grpc"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	"github.com/intenthub/intenthub/internal/replica"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/waiting/store"
)

// oneChair is the broker and the ledger of a salon with one time, which suits everyone.
type oneChair struct {
	brokerv1.BrokerServiceClient
	ledgerv1.OfferServiceClient

	isFree bool
	// freed is told once, as is losesAnswer.
	freed       []*ledgerv1.DiaryChange
	losesAnswer bool
	open        []*ledgerv1.OpenOffer
	offeredTo   []string
	calls       int
}

func (c *oneChair) Match(_ context.Context, req *brokerv1.MatchRequest, _ ...grpc.CallOption) (*brokerv1.MatchResponse, error) {
	c.calls++
	if !c.isFree || len(req.GetWishes()) == 0 {
		return &brokerv1.MatchResponse{}, nil
	}
	return &brokerv1.MatchResponse{Matches: []*brokerv1.Match{{Bid: &marketv1.Bid{Business: "salon"}, Businesses: []string{"salon"}}}}, nil
}

func (c *oneChair) ListOfferNews(_ context.Context, req *ledgerv1.ListOfferNewsRequest, _ ...grpc.CallOption) (*ledgerv1.ListOfferNewsResponse, error) {
	c.calls++
	news := &ledgerv1.ListOfferNewsResponse{Cursor: "later", StartAfresh: req.GetCursor() == "", Freed: c.freed, Offers: c.open}
	c.freed = nil
	return news, nil
}

func (*oneChair) ListPassedTimes(context.Context, *ledgerv1.ListPassedTimesRequest, ...grpc.CallOption) (*ledgerv1.ListPassedTimesResponse, error) {
	return &ledgerv1.ListPassedTimesResponse{}, nil
}

func (c *oneChair) MakeOffer(_ context.Context, req *ledgerv1.MakeOfferRequest, _ ...grpc.CallOption) (*ledgerv1.MakeOfferResponse, error) {
	c.isFree, c.offeredTo = false, append(c.offeredTo, req.GetWait())
	c.open = []*ledgerv1.OpenOffer{{Wait: req.GetWait(), Number: req.GetNumber(), State: ledgerv1.OfferState_OFFER_STATE_HELD}}
	if c.losesAnswer {
		c.losesAnswer = false
		return nil, context.DeadlineExceeded
	}
	return &ledgerv1.MakeOfferResponse{}, nil
}

func (c *oneChair) CloseOffer(context.Context, *ledgerv1.CloseOfferRequest, ...grpc.CallOption) (*ledgerv1.CloseOfferResponse, error) {
	c.open = nil
	return &ledgerv1.CloseOfferResponse{}, nil
}

// free frees the time, and tells of it.
func (c *oneChair) free() {
	c.isFree = true
	c.freed = []*ledgerv1.DiaryChange{{Business: "salon", Start: wanted.Unix(), End: wanted.Unix() + 3600}}
}

// wanted is when everyone would like to come.
var wanted = time.Now().UTC().Truncate(24*time.Hour).AddDate(0, 0, 5)

type fixture struct {
	*Engine

	t     *testing.T
	chair *oneChair
}

func onEachEngine(t *testing.T, suite map[string]func(*testing.T, *fixture)) {
	t.Helper()
	salon := &market.Business{ID: "salon", Town: "Łódź", Schedule: schedule.Schedule{Zone: time.UTC}, Services: []*market.Service{{Trade: "hairdresser"}}}
	cases := map[string]func(*testing.T, *database.DB){}
	for name, run := range suite {
		cases[name] = func(t *testing.T, db *database.DB) {
			f := &fixture{t: t, chair: &oneChair{}}
			f.start(Config{DB: db, Market: replica.Fixed(market.New(salon)), Broker: f.chair, Offers: f.chair, Hours: Hours{From: 7 * 60, To: 22 * 60}})
			run(t, f)
		}
	}
	testbed.OnEachDatabase(t, cases)
}

// start replaces the engine with a new one.
func (f *fixture) start(config Config) {
	var err error
	f.Engine, err = New(f.t.Context(), config)
	testbed.Must(f.t, err)
}

func (f *fixture) join(id string, provenAt int64) {
	intent := &marketv1.Intent{Trade: "hairdresser", Town: "Łódź", Date: wanted.Format(time.DateOnly)}
	w := &store.Wait{
		ID: id, Conversation: &marketv1.Conversation{Intent: intent}, Channel: store.ByPhone, Status: store.Waiting,
		ProvenAt: provenAt, EndsAt: wanted.UnixMilli(),
	}
	testbed.Must(f.t, f.config.DB.Write(f.t.Context(), func(tx database.Tx) error { return store.Insert(tx, w, f.config.Market.Current()) }))
}

// stepAt runs a step so many hours after the start of the day before yesterday.
func (f *fixture) stepAt(hours float64) error {
	_, err := f.step(f.t.Context(), wanted.AddDate(0, 0, -7).Add(time.Duration(hours*float64(time.Hour))))
	return err
}

func (f *fixture) status(id string) store.Status {
	w, err := f.waits.ByID(f.t.Context(), id)
	testbed.Must(f.t, err)
	return w.Status
}

func TestTheEngine(t *testing.T) {
	t.Parallel()
	onEachEngine(t, map[string]func(*testing.T, *fixture){
		"OffersInTheMorningWhatCameFreeAtNight": func(t *testing.T, f *fixture) {
			f.join("a", 1)
			testbed.Must(t, f.stepAt(21))
			f.chair.free()
			testbed.Must(t, errors.Join(f.stepAt(22), f.stepAt(24), f.stepAt(30.99)))
			testbed.Same(t, "at night", len(f.chair.offeredTo), 0)
			testbed.Must(t, f.stepAt(31))
			testbed.Same(t, "in the morning", f.chair.offeredTo, []string{"a"})
		},
		"ServesTheLongestWaiterWithWhatANewcomerFinds": func(t *testing.T, f *fixture) {
			f.join("old", 1)
			testbed.Must(t, f.stepAt(12))
			f.chair.isFree = true
			f.join("new", 2)
			testbed.Must(t, f.stepAt(12))
			testbed.Same(t, "offers", f.chair.offeredTo, []string{"old"})
		},
		"FindsWhatCameFreeWhileItWasDown": func(t *testing.T, f *fixture) {
			f.join("a", 1)
			testbed.Must(t, f.stepAt(12))
			f.chair.isFree = true
			f.start(f.config)
			f.market = f.config.Market.Current() // so that only the sweep can find it
			testbed.Must(t, f.stepAt(12))
			testbed.Same(t, "offers", f.chair.offeredTo, []string{"a"})
		},
		"LearnsOfAnOfferWhoseAnswerWasLost": func(t *testing.T, f *fixture) {
			f.join("a", 1)
			f.chair.isFree, f.chair.losesAnswer = true, true
			testbed.Fails(t, f.stepAt(12), context.DeadlineExceeded)
			f.start(f.config)
			f.chair.free()
			testbed.Must(t, f.stepAt(12))
			testbed.Same(t, "status", f.status("a"), store.Offered)
			testbed.Same(t, "offers", f.chair.offeredTo, []string{"a"})
		},
		"EndsAWaitThatLetsThreeOffersPass": func(t *testing.T, f *fixture) {
			f.join("a", 1)
			for range maxOffers + 1 {
				f.chair.free()
				testbed.Must(t, f.stepAt(12))
				for _, offer := range f.chair.open {
					offer.State = ledgerv1.OfferState_OFFER_STATE_PASSED
				}
			}
			testbed.Same(t, "offers", len(f.chair.offeredTo), maxOffers)
			testbed.Same(t, "status", f.status("a"), store.Ended)
		},
		"CallsNobodyWhileNobodyWaits": func(t *testing.T, f *fixture) {
			testbed.Must(t, errors.Join(f.stepAt(12), f.stepAt(13), f.stepAt(36)))
			testbed.Same(t, "calls, with the one for offers that an earlier run left open", f.chair.calls, 1)
		},
	})
}

func TestHoursAreARangeOfTheClock(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]Hours{"07:00-22:30": {420, 1350}, "00:00-24:00": {0, 1440}, "22:00-07:00": {1320, 420}, "07:00-07:00": {}, "7-22": {}, "00:00-24:01": {}} {
		var hours Hours
		err := hours.UnmarshalText([]byte(text))
		testbed.Same(t, text, hours, want)
		testbed.Same(t, text+" is refused", err != nil, want == Hours{})
	}
}

func TestHoursMayRunPastMidnight(t *testing.T) {
	t.Parallel()
	night := Hours{From: 22 * 60, To: 7 * 60}
	for hour, want := range map[int]bool{21: false, 22: true, 0: true, 6: true, 7: false} {
		at := time.Date(2030, 1, 1, hour, 0, 0, 0, time.UTC)
		testbed.Same(t, at.Format(time.TimeOnly), night.include(at), want)
	}
}

func FuzzHours(f *testing.F) {
	f.Add("07:00-22:00")
	f.Fuzz(func(t *testing.T, text string) {
		var hours Hours
		if hours.UnmarshalText([]byte(text)) == nil && (hours.From < 0 || hours.From == hours.To || hours.From >= minutesPerDay || hours.To > minutesPerDay) {
			t.Errorf("%q is read as %v", text, hours)
		}
	})
}
