package ledger

import (
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// offerFor offers a start to Anna by mail. Her wait's id is its session's too.
func (f *fixture) offerFor(wait string, number int32, business string, start int64) *ledgerv1.MakeOfferRequest {
	if f.notifier.Mail == nil {
		f.haveMailServer()
	}
	return &ledgerv1.MakeOfferRequest{
		Wait: wait, Number: number, Session: wait, Conversation: &marketv1.Conversation{Language: "pl"},
		Bid: f.sessions.bids[f.bid(business, start)], Contact: anna, HoldMs: (20 * time.Minute).Milliseconds(),
	}
}

func (f *fixture) makeOffer(request *ledgerv1.MakeOfferRequest) error {
	return errorOf(f.Offers().MakeOffer(f.t.Context(), request))
}

// offered makes an offer at the salon, and returns its hold.
func (f *fixture) offered(wait string, number int32, start int64) *ledgerv1.HoldResponse {
	f.t.Helper()
	testbed.Must(f.t, f.makeOffer(f.offerFor(wait, number, "salon", start)))
	offer, err := f.store.Offer(f.t.Context(), wait, number)
	testbed.Must(f.t, err)
	return &ledgerv1.HoldResponse{Session: wait, Hold: &ledgerv1.Hold{Id: offer.Hold}}
}

func (f *fixture) offerNews(cursor string) *ledgerv1.ListOfferNewsResponse {
	f.t.Helper()
	news, err := f.Offers().ListOfferNews(f.t.Context(), &ledgerv1.ListOfferNewsRequest{Cursor: cursor})
	testbed.Must(f.t, err)
	return news
}

func (f *fixture) column(query string) []string {
	f.t.Helper()
	values, err := database.All(f.t.Context(), f.db, database.Column[string], query)
	testbed.Must(f.t, err)
	return values
}

func TestAnOffer(t *testing.T) {
	t.Parallel()
	onEachLedger(t, map[string]func(*testing.T, *fixture){
		"IsMadeOnceWhoeverRacesForIt": func(t *testing.T, f *fixture) {
			requests := []*ledgerv1.MakeOfferRequest{f.offerFor("w", 1, "salon", ten), f.offerFor("w", 1, "rival", ten), f.offerFor("w", 1, "salon", ten+hour)}
			failures := make(chan error)
			for _, request := range requests {
				go func() { failures <- f.makeOffer(request) }()
			}
			for range requests {
				testbed.Must(t, <-failures)
			}
			testbed.Same(t, "holds", f.column(`SELECT status FROM bookings`), []string{"held"})
			testbed.Same(t, "messages", f.column(`SELECT channel FROM ledger_outbox`), []string{"offer-mail"})
			testbed.Same(t, "budgets spent", f.limiter.paid, 0)
		},
		"OfOneFreedTimeGoesToThreeWaitersOnceEach": func(t *testing.T, f *fixture) {
			f.cancel(f.offered("a", 1, ten))
			testbed.Fails(t, f.makeOffer(f.offerFor("a", 2, "salon", ten+hour/2)), apierror.SlotTaken)
			f.cancel(f.offered("b", 1, ten))
			f.cancel(f.offered("c", 1, ten))
			testbed.Fails(t, f.makeOffer(f.offerFor("d", 1, "salon", ten)), apierror.SlotTaken)
			f.offered("a", 2, ten+hour)

			f.cancel(f.book(ten)) // it is freed anew
			testbed.Fails(t, f.makeOffer(f.offerFor("b", 2, "salon", ten)), apierror.SlotTaken)
			f.offered("d", 1, ten)
		},
		"MustEndBeforeTheNoticeBegins": func(t *testing.T, f *fixture) {
			notice := time.Until(time.Unix(ten, 0)) - 10*time.Minute
			f.edit(func(salon *directoryv1.Business) { salon.NoticeMin = new(int32(notice.Minutes())) })
			testbed.Fails(t, f.makeOffer(f.offerFor("w", 1, "salon", ten)), apierror.SlotTaken)
			f.offered("w", 1, ten+hour/2)
		},
		"IsRefusedForABlockedPhoneAndAMissingChannel": func(t *testing.T, f *fixture) {
			f.blockAnna()
			testbed.Fails(t, f.makeOffer(f.offerFor("w", 1, "salon", ten)), apierror.NotSupported)
			byText := f.offerFor("w", 1, "rival", ten)
			byText.ByPhone = true
			testbed.Fails(t, f.makeOffer(byText), apierror.NotSupported)
		},
		"IsBookedThroughItsReplacement": func(t *testing.T, f *fixture) {
			first := f.offered("w", 1, ten)
			second, err := f.Hold(t.Context(), &ledgerv1.HoldRequest{Session: "w", Bid: f.bid("rival", ten), Replaces: new(first.GetHold().GetId())})
			testbed.Must(t, err)
			testbed.Same(t, "replaced", f.offerNews("").GetOffers()[0].GetState(), ledgerv1.OfferState_OFFER_STATE_HELD)
			testbed.Must(t, errorOf(f.confirm(second)))
			testbed.Same(t, "confirmed", f.offerNews("").GetOffers()[0].GetState(), ledgerv1.OfferState_OFFER_STATE_BOOKED)
		},
		"ThatIsClosedFreesItsTimeAndKeepsNoContact": func(t *testing.T, f *fixture) {
			f.offered("w", 1, ten)
			testbed.Must(t, errorOf(f.Offers().CloseOffer(t.Context(), &ledgerv1.CloseOfferRequest{Wait: "w", Number: 1})))
			testbed.Same(t, "taken", len(f.takenAt(ten)), 0)
			testbed.Same(t, "contact", f.column(`SELECT name || phone || email FROM wait_offers`), []string{""})
			testbed.Same(t, "open", len(f.offerNews("").GetOffers()), 0)
		},
	})
}

func TestOfferNews(t *testing.T) {
	t.Parallel()
	onEachLedger(t, map[string]func(*testing.T, *fixture){
		"TellOfACancelAndNotOfABooking": func(t *testing.T, f *fixture) {
			first := f.offerNews("")
			booked := f.book(ten)
			second := f.offerNews(first.GetCursor())
			f.cancel(booked)
			third := f.offerNews(second.GetCursor())
			testbed.Same(t, "afresh", []bool{first.GetStartAfresh(), second.GetStartAfresh()}, []bool{true, false})
			testbed.Same(t, "freed", []int{len(second.GetFreed()), len(third.GetFreed())}, []int{0, 1})
		},
		"TellOfALapseOnce": func(t *testing.T, f *fixture) {
			news := f.offerNews("")
			f.reservations.HoldTTL = 200 * time.Millisecond
			f.hold(ten)
			testbed.Eventually(t, "the hold lapses", func() bool {
				news = f.offerNews(news.GetCursor())
				return len(news.GetFreed()) == 1
			})
			testbed.Same(t, "freed again", len(f.offerNews(news.GetCursor()).GetFreed()), 0)
		},
	})
}
