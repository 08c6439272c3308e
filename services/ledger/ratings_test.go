package ledger

import (
	"context"
	"fmt"
	"sync"
	"testing"
	"time"

	"google.golang.org/grpc"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	"github.com/intenthub/intenthub/internal/privacy"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/proof"
)

const (
	annasPhone = "+48601234567"
	lastWeek   = -12 * day // from ten
)

func (f *fixture) alter(statement string, args ...any) {
	f.t.Helper()
	testbed.Must(f.t, f.db.Write(f.t.Context(), func(tx database.Tx) error {
		tx.Queue(statement, args...)
		return nil
	}))
}

func (f *fixture) moveByOwner(id string, fromTen int64) {
	f.t.Helper()
	testbed.Must(f.t, errorOf(f.owner.MoveEntry(f.t.Context(), &ledgerv1.MoveEntryRequest{Business: "salon", Entry: id, Start: ten + fromTen})))
}

// provenVisit is a market booking of a proven phone, at some seconds from ten, as if it had been booked for then.
func (f *fixture) provenVisit(phone string, fromTen int64) *booking.Booking {
	f.t.Helper()
	id := f.book(ten).GetHold().GetId()
	f.moveByOwner(id, fromTen)
	f.alter(`DELETE FROM backdated_bookings WHERE booking = $1`, id)
	f.alter(`UPDATE bookings SET trust = 'proven', phone = $2 WHERE id = $1`, id, phone)
	return f.storedBooking(id)
}

func (f *fixture) rate(b *booking.Booking, stars int32, text string) error {
	return errorOf(f.ratings.RateVisit(f.t.Context(), &ledgerv1.RateVisitRequest{Token: b.Token(), Stars: stars, Text: text}))
}

func (f *fixture) ratingOf(b *booking.Booking) *ledgerv1.GetVisitRatingResponse {
	f.t.Helper()
	known, err := f.ratings.GetVisitRating(f.t.Context(), &ledgerv1.GetVisitRatingRequest{Token: b.Token()})
	testbed.Must(f.t, err)
	return known
}

func (f *fixture) replyTo(b *booking.Booking, business, reply string) error {
	return errorOf(f.ratings.ReplyToRating(f.t.Context(), &ledgerv1.ReplyToRatingRequest{Business: business, Id: f.ratingOf(b).GetReview().GetId(), Reply: reply}))
}

func (f *fixture) markNoShow(b *booking.Booking) {
	f.t.Helper()
	testbed.Must(f.t, errorOf(f.owner.MarkNoShow(f.t.Context(), &ledgerv1.MarkNoShowRequest{Business: "salon", Entry: b.ID, NoShow: true})))
}

// correctEmail gives a visit another address, and returns it with its new link.
func (f *fixture) correctEmail(b *booking.Booking) *booking.Booking {
	f.t.Helper()
	contact := &marketv1.Contact{Name: "Anna", Phone: b.Contact.GetPhone(), Email: new("friend@example.com")}
	testbed.Must(f.t, errorOf(f.owner.CorrectEntry(f.t.Context(), &ledgerv1.CorrectEntryRequest{Business: "salon", Entry: b.ID, Contact: contact})))
	return f.storedBooking(b.ID)
}

// sumTaker is a directory that keeps the last sum that it was sent.
type sumTaker struct {
	directoryv1.OwnerServiceClient
	sum *directoryv1.RatingSum
}

func (d *sumTaker) SetRatingSum(_ context.Context, req *directoryv1.SetRatingSumRequest, _ ...grpc.CallOption) (*directoryv1.SetRatingSumResponse, error) {
	d.sum = req.GetSum()
	return &directoryv1.SetRatingSumResponse{}, nil
}

// published lists the salon's ratings as "stars/text/reply", newest first, and checks that its sum agrees.
func (f *fixture) published() (reviews []string) {
	f.t.Helper()
	var stars int32
	for request := (&ledgerv1.ListRatingsRequest{Business: "salon"}); ; {
		page, err := f.ratings.ListRatings(f.t.Context(), request)
		testbed.Must(f.t, err)
		for _, review := range page.GetReviews() {
			reviews = append(reviews, fmt.Sprintf("%d/%s/%s", review.GetStars(), review.GetText(), review.GetReply()))
			stars += review.GetStars()
		}
		request.After = page.GetNext()
		if request.GetAfter() == "" {
			break
		}
	}
	directory := &sumTaker{}
	f.ratings.Directory = directory
	testbed.Must(f.t, f.ratings.OutboxChannel().Deliver(f.t.Context(), &outbox.Message{Topic: "salon"}))
	testbed.Same(f.t, "the sum", fmt.Sprint(directory.sum.GetCount(), directory.sum.GetStars()), fmt.Sprint(len(reviews), stars))
	return reviews
}

func TestOnlyARealVisitIsRated(t *testing.T) {
	t.Parallel()
	f := newFixture(t, testbed.SQLite(t))
	f.edit(func(salon *directoryv1.Business) { salon.Phone = "601 000 999" })
	start := int64(lastWeek)
	visit := func(phone, change string) *booking.Booking {
		start += hour
		b := f.provenVisit(phone, start)
		if change != "" {
			f.alter(`UPDATE bookings SET `+change+` WHERE id = $1`, b.ID)
		}
		return b
	}
	cancelled, missed, erased := visit(annasPhone, ""), visit(annasPhone, ""), visit(annasPhone, "")
	testbed.Must(t, errorOf(f.owner.CancelEntry(t.Context(), &ledgerv1.CancelEntryRequest{Business: "salon", Entry: cancelled.ID})))
	testbed.Must(t, errorOf(f.keeper().EraseBooking(t.Context(), erased)))
	f.markNoShow(missed)
	refuses := func(b *booking.Booking, why string) {
		t.Helper()
		testbed.Same(t, "the obstacle", f.ratingOf(b).GetObstacle(), why)
		testbed.Fails(t, f.rate(b, 5, ""), apierror.NotSupported)
	}
	refuses(f.provenVisit(annasPhone, hour), "not-over")
	refuses(cancelled, "cancelled")
	refuses(missed, "no-show")
	refuses(erased, "erased")
	refuses(visit(annasPhone, "erasure_waits = TRUE"), "erased")
	refuses(visit(annasPhone, "source = 'entered'"), "not-from-market")
	refuses(visit(annasPhone, "source = 'imported'"), "not-from-market")
	refuses(f.correctEmail(visit(annasPhone, "")), "corrected")
	refuses(visit("+48601000999", ""), "own-contact")
	refuses(visit(annasPhone, "trust = 'vouched'"), "unprovable")
	refuses(f.provenVisit(annasPhone, -36*day), "too-late")
	testbed.Fails(t, f.rate(&booking.Booking{ID: missed.ID, Secret: erased.Secret}, 5, ""), apierror.NotFound)

	inTime := f.provenVisit(annasPhone, -34*day)
	testbed.Same(t, "after 29 days", f.ratingOf(inTime).GetObstacle(), "")
	f.edit(func(salon *directoryv1.Business) { salon.Email = "Anna@example.com" })
	refuses(inTime, "own-contact")
}

func TestADevicesProofCountsOnlyForItsOwnPhone(t *testing.T) {
	t.Parallel()
	f := newFixture(t, testbed.SQLite(t))
	phone := &codeTaker{}
	prover, err := proof.New(t.Context(), f.db, "secret", phone, f.ratings.Quotas)
	testbed.Must(t, err)
	f.ratings.Phones = prover
	byCode, byDevice := f.provenVisit(annasPhone, lastWeek), f.provenVisit(annasPhone, lastWeek+hour)
	f.alter(`UPDATE bookings SET trust = 'stranger'`)
	rate := func(b *booking.Booking, code, token string) error {
		return errorOf(f.ratings.RateVisit(t.Context(), &ledgerv1.RateVisitRequest{Token: b.Token(), Stars: 4, Code: code, Proof: token}))
	}

	testbed.Fails(t, rate(byCode, "", prover.Sign("+48601000001", time.Hour)), apierror.CodeRequired)
	testbed.Fails(t, rate(byDevice, phone.code, ""), apierror.WrongCode)
	testbed.Must(t, rate(byCode, phone.code, ""))
	testbed.Same(t, "what an unproven link shows", f.ratingOf(byDevice).GetReview(), nil)
	testbed.Must(t, rate(byDevice, "", prover.Sign(annasPhone, time.Hour)))
	testbed.Same(t, "ratings", len(f.published()), 1)
}

// codeTaker is a phone that keeps the last code that it was sent.
type codeTaker struct{ code string }

func (*codeTaker) CanText(string) bool { return true }

func (p *codeTaker) TextCode(_ context.Context, _, _, code string) error {
	p.code = code
	return nil
}

func TestRatings(t *testing.T) {
	t.Parallel()
	onEachLedger(t, map[string]func(*testing.T, *fixture){
		"ANewerOneReplacesTheOlderAndItsReply": func(t *testing.T, f *fixture) {
			first, second := f.provenVisit(annasPhone, lastWeek), f.provenVisit(annasPhone, lastWeek+day)
			testbed.Must(t, f.rate(first, 2, " Krzywo\x00'; -- "))
			testbed.Fails(t, f.replyTo(first, "rival", "Racja"), apierror.NotFound)
			testbed.Must(t, f.replyTo(first, "salon", "Poprawimy"))
			testbed.Must(t, f.rate(first, 2, "Krzywo'; --"))
			testbed.Same(t, "after a repeat", f.published(), []string{"2/Krzywo'; --/Poprawimy"})

			older := f.ratingOf(second)
			testbed.Same(t, "of another visit", older.GetOfOtherVisit(), true)
			testbed.Must(t, f.rate(second, 5, "Równo"))
			late := &ledgerv1.ReplyToRatingRequest{Business: "salon", Id: older.GetReview().GetId(), Reply: "Przykro nam"}
			testbed.Fails(t, errorOf(f.ratings.ReplyToRating(t.Context(), late)), apierror.NotFound)
			testbed.Same(t, "after the next visit", f.published(), []string{"5/Równo/"})
		},
		"SentAtOnceCountOnce": func(t *testing.T, f *fixture) {
			var group sync.WaitGroup
			failures := make([]error, 5)
			for i := range int32(5) {
				b := f.provenVisit(annasPhone, lastWeek+int64(i)*hour)
				group.Go(func() { failures[i] = f.rate(b, i+1, "") })
			}
			group.Wait()
			testbed.Same(t, "failures", failures, make([]error, 5))
			testbed.Same(t, "ratings", len(f.published()), 1)
		},
		"OutlastWhatTheOwnerDoesToTheVisit": func(t *testing.T, f *fixture) {
			b := f.provenVisit(annasPhone, lastWeek)
			testbed.Must(t, f.rate(b, 2, "Źle"))
			f.markNoShow(b)
			testbed.Must(t, f.rate(b, 1, "Gorzej"))
			relinked := f.correctEmail(b)
			testbed.Fails(t, f.rate(relinked, 5, "Super"), apierror.NotSupported)
			testbed.Must(t, errorOf(f.Links().Erase(t.Context(), &ledgerv1.EraseRequest{Token: relinked.Token()})))
			testbed.Same(t, "ratings", f.published(), []string{"1/Gorzej/"})
		},
		"AreNotGivenForAVisitThatTheOwnerMovedIntoThePast": func(t *testing.T, f *fixture) {
			b := f.provenVisit(annasPhone, hour)
			for _, start := range []int64{lastWeek, lastWeek + hour} {
				f.moveByOwner(b.ID, start)
				testbed.Same(t, "the obstacle", f.ratingOf(b).GetObstacle(), "backdated")
				testbed.Fails(t, f.rate(b, 5, ""), apierror.NotSupported)
			}
			f.moveByOwner(b.ID, hour)
			marked, err := database.All(t.Context(), f.db, database.Column[string], `SELECT booking FROM backdated_bookings`)
			testbed.Must(t, err)
			testbed.Same(t, "marks after the move is undone", len(marked), 0)

			adjusted := f.provenVisit(annasPhone, lastWeek)
			f.moveByOwner(adjusted.ID, lastWeek-hour)
			testbed.Must(t, f.rate(adjusted, 2, ""))
		},
		"OutlastTheOwnersErasureButNotTheCustomers": func(t *testing.T, f *fixture) {
			b := f.provenVisit(annasPhone, lastWeek)
			testbed.Must(t, f.rate(b, 1, "Źle"))
			customers := f.Customers()
			listed, err := customers.ListCustomers(t.Context(), &ledgerv1.ListCustomersRequest{Business: "salon"})
			testbed.Must(t, err)
			testbed.Must(t, errorOf(customers.EraseCustomer(t.Context(), &ledgerv1.EraseCustomerRequest{Business: "salon", Customer: listed.GetCustomers()[0].GetId()})))
			testbed.Same(t, "the obstacle", f.ratingOf(b).GetObstacle(), "erased")
			testbed.Same(t, "after the owner's", f.published(), []string{"1/Źle/"})

			testbed.Must(t, errorOf(f.Links().Erase(t.Context(), &ledgerv1.EraseRequest{Token: b.Token()})))
			testbed.Same(t, "after the customer's", f.published(), []string{"1//"})
		},
		"OnceRemovedComeBackOnlyAfterANewVisit": func(t *testing.T, f *fixture) {
			rated, other := f.provenVisit(annasPhone, lastWeek), f.provenVisit(annasPhone, lastWeek+day)
			testbed.Must(t, f.rate(rated, 1, "Obelga"))
			removal := &ledgerv1.RemoveRatingRequest{Business: "salon", Id: f.ratingOf(rated).GetReview().GetId()}
			for range 2 {
				testbed.Must(t, errorOf(f.ratings.RemoveRating(t.Context(), removal)))
			}
			for _, b := range []*booking.Booking{rated, other} {
				testbed.Same(t, "the obstacle", f.ratingOf(b).GetObstacle(), "removed")
				testbed.Fails(t, f.rate(b, 1, "Obelga"), apierror.Forbidden)
			}
			testbed.Same(t, "ratings", f.published(), nil)

			f.alter(`UPDATE ratings SET removed_at = $1`, (other.Span.Start-hour)*1000)
			testbed.Must(t, f.rate(other, 3, "Lepiej"))
			testbed.Same(t, "after a new visit", f.published(), []string{"3/Lepiej/"})
		},
		"KeepOnlyTheirStarsOnceErased": func(t *testing.T, f *fixture) {
			person, err := privacy.NewPerson([]string{annasPhone})
			testbed.Must(t, err)
			byOperator, byLink := f.provenVisit(annasPhone, lastWeek), f.provenVisit("+48601000001", lastWeek+hour)
			old, kept := f.provenVisit("+48601000002", lastWeek-10*day), f.provenVisit("+48601000003", lastWeek+2*hour)
			for _, b := range []*booking.Booking{byOperator, byLink, old, kept} {
				testbed.Must(t, f.rate(b, 4, "Tekst"))
				testbed.Must(t, f.replyTo(b, "salon", "Pani Anno"))
			}
			disclosed := privacy.Disclosure{}
			testbed.Must(t, f.Keeper().Disclose(t.Context(), person, disclosed))
			testbed.Same(t, "disclosed", len(disclosed["ratings"]), 1)

			testbed.Must(t, f.Keeper().Erase(t.Context(), person, map[string]int64{}))
			testbed.Must(t, errorOf(f.Links().Erase(t.Context(), &ledgerv1.EraseRequest{Token: byLink.Token()})))
			testbed.Must(t, f.Keeper().Expire(t.Context(), 10*24*time.Hour))
			traced, err := database.All(t.Context(), f.db, database.Column[string], `SELECT booking FROM ratings WHERE rater <> '' OR booking <> '' OR length(text) > 0 OR length(reply) > 0`)
			testbed.Must(t, err)
			testbed.Same(t, "with a trace", traced, []string{kept.ID})
			testbed.Same(t, "ratings", len(f.published()), 4)
		},
		"AreListedInPages": func(t *testing.T, f *fixture) {
			for i := range int64(21) {
				testbed.Must(t, f.rate(f.provenVisit(fmt.Sprint(48601000000+i), lastWeek-i*day), 5, ""))
			}
			f.alter(`UPDATE ratings SET rated_at = 1`)
			testbed.Same(t, "ratings", len(f.published()), 21)
			testbed.Fails(t, errorOf(f.ratings.ListLatestRatings(t.Context(), &ledgerv1.ListLatestRatingsRequest{After: "1.\x00"})), apierror.InvalidInput)
		},
	})
}
