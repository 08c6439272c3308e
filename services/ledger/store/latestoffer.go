package store

import (
	"context"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

// LatestOffer finds the number of a wait's last offer, and its hold or that hold's replacement. The hold is nil if there is none.
func (s *Store) LatestOffer(ctx context.Context, wait string) (number int32, hold *booking.Booking, err error) {
	var id string
	err = s.db.Lookups.Query(ctx, func(row database.Row) error { return row.Scan(&number, &id) },
		`SELECT number, current_hold FROM wait_offers WHERE wait = $1 ORDER BY number DESC LIMIT 1`, wait)
	if id == "" || err != nil {
		return 0, nil, err
	}
	hold, err = s.ByID(ctx, id)
	return number, hold, err
}
