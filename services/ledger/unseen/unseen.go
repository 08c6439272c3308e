// Package unseen keeps what customers have changed in an agenda until the business has seen it.
//
// Changes are numbered in a short log for each business, and a reader has seen them up to a number.
// So marking what a page showed can never cover a change that came after it was drawn.
package unseen

import (
	"context"
	"embed"
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

// Kept is how many of a business's latest changes are remembered.
const Kept = 1000

const (
	booked    = ledgerv1.UnseenKind_UNSEEN_KIND_BOOKED
	moved     = ledgerv1.UnseenKind_UNSEEN_KIND_MOVED
	cancelled = ledgerv1.UnseenKind_UNSEEN_KIND_CANCELLED

	// latestRevision is that of the business $1, or 0.
	latestRevision = `coalesce((SELECT max(revision) FROM customer_changes WHERE business = $1), 0)`
)

//go:embed migrations
var migrations embed.FS

// Migrate makes the package's tables. The bookings' tables are there already.
func Migrate(ctx context.Context, db *database.DB) error {
	return db.Migrate(ctx, "unseen", migrations)
}

// Record runs in the transaction of each change to a booking. For a new one, before is empty.
// That transaction has the business's lock, so revisions commit in order.
func Record(tx database.Tx, before, after *booking.Booking, _ time.Time) {
	kind, isByCustomer := kindOf(before, after)
	if !isByCustomer {
		return
	}
	tx.Queue(`INSERT INTO customer_changes (business, revision, booking, kind, previous_start) VALUES ($1, `+latestRevision+` + 1, $2, $3, $4)`,
		after.Business(), after.ID, int32(kind), before.Span.Start)
	tx.Queue(`DELETE FROM customer_changes WHERE business = $1 AND revision <= `+latestRevision+` - $2`, after.Business(), Kept)
}

func kindOf(before, after *booking.Booking) (kind ledgerv1.UnseenKind, isByCustomer bool) {
	wasBooked := before.Status == booking.Confirmed
	isBooked := after.Status == booking.Confirmed
	switch {
	case after.ChangedByOwner:
		return kind, false
	case !wasBooked:
		return booked, isBooked && after.Source == booking.FromMarket
	case !isBooked:
		return cancelled, after.CancelledBy == booking.ByCustomer
	default:
		return moved, before.Span.Start != after.Span.Start || before.Bid.GetStaff() != after.Bid.GetStaff()
	}
}
