package ratings

import (
	"context"
	"strings"
	"time"

	"github.com/intenthub/intenthub/internal/domain/contact"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

// openFor is how long after its end a visit can be rated.
const openFor = 30 * 24 * time.Hour

// obstacle is why a visit cannot be rated, as the private page is told it.
type obstacle string

const (
	none          obstacle = ""
	notOver       obstacle = "not-over"
	cancelled     obstacle = "cancelled"
	erased        obstacle = "erased"
	notFromMarket obstacle = "not-from-market"
	corrected     obstacle = "corrected"
	backdated     obstacle = "backdated"
	ownContact    obstacle = "own-contact"
	noShow        obstacle = "no-show"
	tooLate       obstacle = "too-late"
	unprovable    obstacle = "unprovable"
	removed       obstacle = "removed"
)

func (o obstacle) refusal() error {
	return apierror.NotSupported.Withf("This visit cannot be rated: %s.", o)
}

// visit is a booking, with all that decides whether it can be rated.
type visit struct {
	booking *booking.Booking
	// business is nil if it is not known.
	business    *market.Business
	rater       rater
	isCorrected bool
	isBackdated bool
	// earlier are the ratings that a new one would replace: this visit's, and its rater's of the same business.
	earlier []*rating
}

func (s *Server) openVisit(ctx context.Context, token string) (*visit, error) {
	b, err := s.Store.ByID(ctx, booking.IDOfToken(token))
	if err != nil {
		return nil, err
	}
	if b == nil || !b.IsOpenedBy(token) {
		return nil, apierror.NotFound
	}
	v := &visit{booking: b, business: s.Market.Current().Business(b.Business()), rater: s.raterOf(b)}
	return v, v.readHistory(ctx, s.DB.Lookups)
}

func (v *visit) readHistory(ctx context.Context, q database.Querier) error {
	err := q.Query(ctx, func(row database.Row) error { return row.Scan(&v.isCorrected, &v.isBackdated) }, `SELECT
		EXISTS (SELECT 1 FROM corrected_bookings WHERE booking = $1),
		EXISTS (SELECT 1 FROM backdated_bookings WHERE booking = $1)`, v.booking.ID)
	if err != nil {
		return err
	}
	v.earlier, err = readRatings(ctx, q, `booking = $1 OR rater = $2 AND business = $3`, v.booking.ID, v.rater.contact, v.booking.Business())
	return err
}

// own is the rating that was given after this visit, or nil.
func (v *visit) own() *rating {
	for _, r := range v.earlier {
		if r.booking == v.booking.ID {
			return r
		}
	}
	return nil
}

// isProven reports whether the booking itself, or the rating that it has, has proven its rater.
func (v *visit) isProven() bool {
	own := v.own()
	return v.booking.Trust == booking.Proven || own != nil && own.rater == v.rater.contact
}

func (v *visit) end() time.Time {
	end, _ := time.Parse(time.RFC3339, v.booking.Bid.GetEnd()) // the hub wrote it
	return end
}

// obstacle leaves out what only a proven rater may learn: see [visit.isRemoved].
func (v *visit) obstacle(now time.Time) obstacle {
	b := v.booking
	switch {
	case !b.IsLive() || b.IsBeingCancelled():
		return cancelled
	case b.Status != booking.Confirmed || now.Before(v.end()):
		return notOver
	case b.Contact == nil || b.ErasureWaits:
		return erased
	case b.Source != booking.FromMarket:
		return notFromMarket
	case v.isCorrected:
		return corrected
	case v.isBackdated:
		return backdated
	case v.hasOwnContact():
		return ownContact
	case b.NoShow && v.own() == nil: // a mark that follows the rating takes nothing away
		return noShow
	case now.After(v.end().Add(openFor)):
		return tooLate
	case v.rater.contact == "":
		return unprovable
	}
	return none
}

// hasOwnContact reports whether the visit was booked with the business's own phone or email.
func (v *visit) hasOwnContact() bool {
	if v.business == nil {
		return false
	}
	customer := v.booking.Contact
	phone, err := contact.StoredPhone(v.business.Phone)
	hasOwnPhone := err == nil && phone == customer.GetPhone()
	hasOwnEmail := v.business.Email != "" && strings.EqualFold(v.business.Email, customer.GetEmail())
	return hasOwnPhone || hasOwnEmail
}

// isRemoved reports whether the operator has removed the rater's rating, and this is no later visit.
func (v *visit) isRemoved() bool {
	for _, r := range v.earlier {
		isLaterVisit := r.booking != v.booking.ID && v.booking.Span.Start*1000 > r.removedAt
		if r.removedAt != 0 && !isLaterVisit {
			return true
		}
	}
	return false
}
