package ledger

import (
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/store"
)

var _ store.BatchObserver = (*observer)(nil)

// RecordBatch implements [store.BatchObserver].
func (o *observer) RecordBatch(tx database.Tx, before, after []*booking.Booking, now time.Time) error {
	return o.notifier.RecordBatch(tx, before, after, now)
}
