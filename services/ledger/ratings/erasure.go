package ratings

import (
	"context"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/privacy"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

// eraseWhere leaves only a rating's stars and time. The reply goes too, since it may name the customer.
const eraseWhere = `UPDATE ratings SET rater = NULL, booking = NULL, text = NULL, reply = NULL WHERE `

// Record runs in the transaction of each change to a booking. An erasure takes its rating's words along.
// After an owner's correction the link may be anybody's, so it can no longer give, change or erase a rating.
func Record(tx database.Tx, before, after *booking.Booking) {
	if before.Source != booking.FromMarket || before.Contact == nil {
		return
	}
	switch {
	case after.Contact == nil:
		tx.Queue(eraseWhere+`booking = $1`, after.ID)
	case !before.IsReachedAt(after.Contact):
		tx.Queue(`INSERT INTO corrected_bookings (booking) VALUES ($1) ON CONFLICT DO NOTHING`, after.ID)
		tx.Queue(`UPDATE ratings SET booking = NULL WHERE booking = $1`, after.ID)
	}
}

func (s *Server) contactsOf(person *privacy.Person) any {
	return s.DB.List(slices.Concat(person.Phones, person.Emails))
}

// Erase unties a person from their ratings, removes the words, and counts those ratings.
func (s *Server) Erase(ctx context.Context, person *privacy.Person) (count int64, err error) {
	err = s.DB.Write(ctx, func(tx database.Tx) (err error) {
		count, err = tx.Exec(ctx, eraseWhere+s.DB.In("rater", "$1"), s.contactsOf(person))
		return err
	})
	return count, err
}

// Expire erases the ratings of visits that ended more than keep ago.
func (s *Server) Expire(ctx context.Context, keep time.Duration) error {
	return s.DB.Write(ctx, func(tx database.Tx) error {
		tx.Queue(eraseWhere+`rater IS NOT NULL AND ended_at < $1`, time.Now().Add(-keep).UnixMilli())
		return nil
	})
}

// Disclose lists the ratings that a person gave with one of their contacts, or after one of their bookings.
func (s *Server) Disclose(ctx context.Context, person *privacy.Person, bookings []*booking.Booking, found privacy.Disclosure) error {
	var visits []string
	for _, b := range bookings {
		visits = append(visits, b.ID)
	}
	given, err := readRatings(ctx, s.DB, s.DB.In("rater", "$1")+` OR `+s.DB.In("booking", "$2")+` ORDER BY rated_at`, s.contactsOf(person), s.DB.List(visits))
	for _, r := range given {
		record := privacy.Record{
			"business": r.review.GetBusiness(), "booking": r.booking, "contact": r.rater, "ratedAt": privacy.Time(r.review.GetRatedAt()),
			"stars": r.review.GetStars(), "text": r.review.GetText(), "reply": r.review.GetReply(),
		}
		if r.removedAt != 0 {
			record["removedAt"] = privacy.Time(r.removedAt)
		}
		found.Add("ratings", record)
	}
	return err
}
