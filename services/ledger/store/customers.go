package store

import (
	"context"
	"strconv"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

// Locked runs a step in a transaction that has a business's lock, so none of its bookings changes meanwhile.
func (s *Store) Locked(ctx context.Context, business string, step func(database.Tx) error) error {
	return s.write(ctx, []string{business}, func(w *write) error { return step(w.tx) })
}

// ByIDs returns those of some bookings that exist.
func (s *Store) ByIDs(ctx context.Context, ids []string) ([]*booking.Booking, error) {
	return s.latest(ctx, s.db.In("id", "$1"), ids, len(ids))
}

// OfProvenPhones returns the latest bookings that were confirmed with one of some phones proven.
func (s *Store) OfProvenPhones(ctx context.Context, phones []string, limit int) ([]*booking.Booking, error) {
	return s.latest(ctx, `trust = 'proven' AND `+s.db.In("phone", "$1"), phones, limit)
}

// OfMailedAddresses returns the latest bookings that were mailed to one of some addresses, which are in lower case.
func (s *Store) OfMailedAddresses(ctx context.Context, emails []string, limit int) ([]*booking.Booking, error) {
	return s.latest(ctx, `mailed AND `+s.db.In("lower(email)", "$1"), emails, limit)
}

// latest reads the bookings with the latest starts that meet a condition on a list.
func (s *Store) latest(ctx context.Context, condition string, list []string, limit int) ([]*booking.Booking, error) {
	if len(list) == 0 {
		return nil, nil
	}
	chosen := `SELECT id FROM bookings WHERE ` + condition + ` ORDER BY starts_at DESC LIMIT ` + strconv.Itoa(limit)
	found, now, err := readBookings(ctx, s.db, `id IN (`+chosen+`)`+byStart, s.db.List(list))
	for _, b := range found {
		b.Lapse(now)
	}
	return found, err
}

// MarkMailed records that a market booking's customer has been mailed about it.
func (s *Store) MarkMailed(ctx context.Context, id string) error {
	return s.db.Write(ctx, func(tx database.Tx) error {
		tx.Queue(`UPDATE bookings SET mailed = TRUE WHERE id = $1 AND source = 'market' AND NOT mailed`, id)
		return nil
	})
}
