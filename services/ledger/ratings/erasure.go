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

// EraseOfBooking erases the rating that was given after a visit, if there is one.
func (s *Server) EraseOfBooking(ctx context.Context, id string) error {
	return s.DB.Write(ctx, func(tx database.Tx) error {
		tx.Queue(eraseWhere+`booking = $1`, id)
		return nil
	})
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
