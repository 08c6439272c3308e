package ledger

import (
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/ratings"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// Ratings returns the RatingService.
func (s *Server) Ratings() ledgerv1.RatingServiceServer { return s.ratings }

// ratingObserver also lets ratings follow the erasure and correction of their bookings.
type ratingObserver struct{ store.Observer }

// Record implements [store.Observer].
func (o ratingObserver) Record(tx database.Tx, before, after *booking.Booking, now time.Time) error {
	ratings.Record(tx, before, after)
	return o.Observer.Record(tx, before, after, now)
}
