// Package customers is a business's own book of customers.
package customers

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

// Migrate makes the package's tables. The bookings' tables are there already.
func Migrate(ctx context.Context, db *database.DB) error { return nil }

// Record runs in the transaction of each change to a booking. For a new one, before is empty.
func Record(tx database.Tx, before, after *booking.Booking, now time.Time) {}
