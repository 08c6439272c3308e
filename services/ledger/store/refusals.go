package store

import (
	"context"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

// refusedAtSameAddress selects the bookings whose mail was refused, among those with the business and the email of booking $1.
const refusedAtSameAddress = `SELECT r.id FROM bookings b JOIN bookings r ON r.business = b.business AND lower(r.email) = lower(b.email)
	WHERE b.id = $1 AND r.mail_refused AND r.email <> ''`

// IsMailRefused reports whether the last mail to a booking's address, about any visit at its business, was refused for good.
func (s *Store) IsMailRefused(ctx context.Context, id string) (bool, error) {
	refused, err := database.All(ctx, s.db, database.Column[string], refusedAtSameAddress+` LIMIT 1`, id)
	return len(refused) > 0, err
}

// MarkMailRefused records that a mail to a booking's customer was refused for good.
func (s *Store) MarkMailRefused(ctx context.Context, id string) error {
	return s.updateLocked(ctx, id, `UPDATE bookings SET mail_refused = TRUE WHERE id = $1`)
}

// ClearMailRefused records that a booking's address takes mail.
func (s *Store) ClearMailRefused(ctx context.Context, id string) error {
	isRefused, err := s.IsMailRefused(ctx, id)
	if !isRefused {
		return err
	}
	return s.updateLocked(ctx, id, `UPDATE bookings SET mail_refused = FALSE WHERE id IN (`+refusedAtSameAddress+`)`)
}

// SetTextRefused records whether the last text to a booking's customer was refused for good.
func (s *Store) SetTextRefused(ctx context.Context, b *booking.Booking, refused bool) error {
	if b.TextRefused == refused {
		return nil
	}
	return s.updateLocked(ctx, b.ID, `UPDATE bookings SET text_refused = $2 WHERE id = $1`, refused)
}

// updateLocked runs a statement about booking $1 under its business's lock, so that no other change writes the old value back.
func (s *Store) updateLocked(ctx context.Context, id, statement string, args ...any) error {
	b, err := s.ByID(ctx, id)
	if b == nil {
		return err
	}
	return s.write(ctx, []string{b.Business()}, func(w *write) error {
		w.tx.Queue(statement, append([]any{id}, args...)...)
		return nil
	})
}
