package store

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/feed"
)

const (
	selectOffers = `SELECT wait, number, hold, by_phone, name, phone, email FROM wait_offers WHERE `
	// isHeld is true of a booking, b, that may yet be confirmed.
	isHeld = `(b.status = 'held' AND (b.expires_at > now_ms() OR b.pending LIKE 'confirm%'))`
)

// AddOffer stores a hold for someone who waits, unless their wait has had an offer of that number.
// It fails with SlotTaken if there is no room, or the time may not be offered to them.
func (s *Store) AddOffer(ctx context.Context, add Addition) error {
	b, offer := add.Booking, add.Booking.Offer
	visit, err := market.SpanOf(b.Bid.GetStart(), b.Bid.GetEnd())
	if err != nil {
		return err
	}
	return s.write(ctx, []string{b.Business()}, func(w *write) error {
		w.tx.Lock("offers to " + offer.Wait) // another replica may be making it at another business
		if earlier, err := readOffer(ctx, w.tx, `wait = $1 AND number = $2`, offer.Wait, offer.Number); earlier != nil || err != nil {
			return err
		}
		passes, err := s.passes(ctx, w.tx, []string{b.Business()})
		if err != nil {
			return err
		}
		if passes[b.Business()].Forbid(offer.Wait, visit) {
			return apierror.SlotTaken
		}
		granted, err := w.add(add)
		if err != nil {
			return err
		}
		if granted != b { // the session holds this time already
			return apierror.SlotTaken
		}
		w.tx.Queue(`INSERT INTO wait_offers (wait, number, hold, current_hold, business, starts_at, ends_at, by_phone, name, phone, email)
			VALUES ($1, $2, $3, $3, $4, $5, $6, $7, $8, $9, $10)`, offer.Wait, offer.Number, b.ID, b.Business(), visit.Start, visit.End,
			offer.ByPhone, offer.Contact.GetName(), offer.Contact.GetPhone(), offer.Contact.GetEmail())
		return nil
	})
}

// followOffers keeps the offers true to a change of a booking.
func followOffers(tx database.Tx, before, after *booking.Booking) {
	if after.ReplacedBy != "" {
		tx.Queue(`UPDATE wait_offers SET current_hold = $2 WHERE current_hold = $1 AND is_open`, after.ID, after.ReplacedBy)
	}
	if before.Status == booking.Confirmed && (!after.IsLive() || after.Span != before.Span) {
		tx.Queue(`UPDATE wait_offers SET is_counted = FALSE WHERE business = $1 AND ends_at > $2 AND starts_at < $3`,
			before.Business(), before.Span.Start, before.Span.End)
	}
}

// Offer finds an offer. It is nil if there is none.
func (s *Store) Offer(ctx context.Context, wait string, number int32) (*booking.Offer, error) {
	return readOffer(ctx, s.db, `wait = $1 AND number = $2`, wait, number)
}

// OfferOf finds the open offer that a hold is, or has replaced. It is nil if there is none.
func (s *Store) OfferOf(ctx context.Context, hold string) (*booking.Offer, error) {
	return readOffer(ctx, s.db.Lookups, `current_hold = $1 AND is_open`, hold)
}

func readOffer(ctx context.Context, q database.Querier, condition string, args ...any) (*booking.Offer, error) {
	return database.One(ctx, q, nil, func(row database.Row) (*booking.Offer, error) {
		offer := &booking.Offer{Contact: &marketv1.Contact{}}
		var email string
		err := row.Scan(&offer.Wait, &offer.Number, &offer.Hold, &offer.ByPhone, &offer.Contact.Name, &offer.Contact.Phone, &email)
		if email != "" {
			offer.Contact.Email = &email
		}
		return offer, err
	}, selectOffers+condition, args...)
}

// CloseOffer forgets an offer's contact, and stops listing it as open.
func (s *Store) CloseOffer(ctx context.Context, offer *booking.Offer) error {
	return s.db.Write(ctx, func(tx database.Tx) error {
		tx.Queue(`UPDATE wait_offers SET is_open = FALSE, name = '', phone = '', email = '' WHERE wait = $1 AND number = $2`, offer.Wait, offer.Number)
		return nil
	})
}

// OpenOffers says how each open offer stands.
func (s *Store) OpenOffers(ctx context.Context) ([]*ledgerv1.OpenOffer, error) {
	return database.All(ctx, s.db, func(row database.Row) (*ledgerv1.OpenOffer, error) {
		offer := &ledgerv1.OpenOffer{}
		var booked, held bool
		err := row.Scan(&offer.Wait, &offer.Number, &booked, &held)
		switch {
		case held:
			offer.State = ledgerv1.OfferState_OFFER_STATE_HELD
		case booked:
			offer.State = ledgerv1.OfferState_OFFER_STATE_BOOKED
		default:
			offer.State = ledgerv1.OfferState_OFFER_STATE_PASSED
		}
		return offer, err
	}, `SELECT wait, number, b.confirmed_at IS NOT NULL, coalesce(`+isHeld+`, FALSE)
		FROM wait_offers LEFT JOIN bookings b ON b.id = current_hold WHERE is_open`)
}

// Passes gives, by business, the coming times that were offered and not taken.
func (s *Store) Passes(ctx context.Context, businesses []string) (map[string]booking.Passes, error) {
	return s.passes(ctx, s.db, businesses)
}

func (s *Store) passes(ctx context.Context, q database.Querier, businesses []string) (map[string]booking.Passes, error) {
	found := map[string]booking.Passes{}
	err := q.Query(ctx, func(row database.Row) error {
		var business string
		var pass booking.Pass
		err := row.Scan(&business, &pass.Wait, &pass.Start, &pass.End, &pass.IsCounted)
		found[business] = append(found[business], pass)
		return err
	}, `SELECT o.business, wait, o.starts_at, o.ends_at, is_counted FROM wait_offers o LEFT JOIN bookings b ON b.id = hold
		WHERE `+s.db.In("o.business", "$1")+` AND o.ends_at > $2 AND b.confirmed_at IS NULL AND NOT coalesce(`+isHeld+`, FALSE)`,
		s.db.List(businesses), time.Now().Unix())
	return found, err
}

// Lapses gives the time of each hold that has lapsed after one moment and by another, both in milliseconds.
func (s *Store) Lapses(ctx context.Context, after, by int64) ([]feed.Change, error) {
	return database.All(ctx, s.db, func(row database.Row) (lapse feed.Change, err error) {
		var taken schedule.Span
		err = row.Scan(&lapse.Business, &taken.Start, &taken.End)
		lapse.Span = reachOf(&booking.Booking{Span: taken})
		return lapse, err
	}, `SELECT business, starts_at, busy_until FROM bookings WHERE expires_at > $1 AND expires_at <= $2 AND status IN ('held', 'expired') AND ref = ''`, after, by)
}

// expireOffers deletes the offers whose time is over, and the contacts of those that nobody has closed.
func (s *Store) expireOffers(ctx context.Context, now time.Time) error {
	return s.db.Write(ctx, func(tx database.Tx) error {
		tx.Queue(`DELETE FROM wait_offers WHERE ends_at < $1`, now.Add(-keepUnconfirmed).Unix())
		tx.Queue(`UPDATE wait_offers SET name = '', phone = '', email = ''
			WHERE is_open AND NOT EXISTS (SELECT 1 FROM bookings b WHERE b.id = current_hold AND ` + isHeld + `)`)
		return nil
	})
}
