package ratings

import (
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

// Record runs in the transaction of each change to a booking. It notes
// the changes by which an owner could otherwise rate their own business.
func Record(tx database.Tx, before, after *booking.Booking, now time.Time) {
	if before.Source != booking.FromMarket || before.Contact == nil || after.Contact == nil {
		return
	}
	recordCorrection(tx, before, after)
	recordBackdating(tx, before, after, now)
}

// recordCorrection notes another phone or email. The new link may be anybody's, so it can neither give, change nor erase a rating.
func recordCorrection(tx database.Tx, before, after *booking.Booking) {
	if before.IsReachedAt(after.Contact) {
		return
	}
	tx.Queue(`INSERT INTO corrected_bookings (booking) VALUES ($1) ON CONFLICT DO NOTHING`, after.ID)
	tx.Queue(`UPDATE ratings SET booking = NULL WHERE booking = $1`, after.ID)
}

// recordBackdating notes a coming visit that is moved into the past, until it is moved back to the future.
// A visit that began as booked may have its time adjusted.
func recordBackdating(tx database.Tx, before, after *booking.Booking, now time.Time) {
	wasToCome, isToCome := before.Span.Start > now.Unix(), after.Span.Start > now.Unix()
	switch {
	case wasToCome && !isToCome:
		tx.Queue(`INSERT INTO backdated_bookings (booking) VALUES ($1) ON CONFLICT DO NOTHING`, after.ID)
	case !wasToCome && isToCome:
		tx.Queue(`DELETE FROM backdated_bookings WHERE booking = $1`, after.ID)
	}
}
