package ledger

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/telemetry"
	"github.com/intenthub/intenthub/internal/tally"
	"github.com/intenthub/intenthub/services/ledger/agentsync"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/customers"
	"github.com/intenthub/intenthub/services/ledger/notify"
	"github.com/intenthub/intenthub/services/ledger/ratings"
	"github.com/intenthub/intenthub/services/ledger/results"
	"github.com/intenthub/intenthub/services/ledger/stranded"
	"github.com/intenthub/intenthub/services/ledger/strangers"
	"github.com/intenthub/intenthub/services/ledger/unseen"
)

// observer carries out what follows from each change to a booking.
type observer struct {
	notifier  *notify.Notifier
	quotas    budget.Quotas
	strangers *strangers.Budget
	tally     *tally.Reporter
	changes   *telemetry.Counter
}

func newObserver(notifier *notify.Notifier, quotas budget.Quotas, strangerBudget *strangers.Budget, reporter *tally.Reporter) *observer {
	statuses := []string{string(booking.Held), string(booking.Confirmed), string(booking.Released)}
	return &observer{notifier, quotas, strangerBudget, reporter, telemetry.NewCounter("holds", "Changes to holds, by what they became.", "status", statuses...)}
}

// Record implements [store.Observer].
func (o *observer) Record(tx database.Tx, before, after *booking.Booking, now time.Time) error {
	agentsync.Record(o.notifier.Outbox, tx, before, after)
	customers.Record(tx, before, after, now)
	ratings.Record(tx, before, after, now)
	stranded.Record(o.notifier.Market.Current(), tx, before, after)
	unseen.Record(tx, before, after, now)
	return o.notifier.Record(tx, before, after, now)
}

// Committed implements [store.Observer].
func (o *observer) Committed(ctx context.Context, before, after *booking.Booking) {
	switch {
	case before.Status != after.Status:
		o.changes.Add(ctx, string(after.Status), 1)
	case before.Sequence != after.Sequence:
		o.changes.Add(ctx, "moved", 1)
	}
	o.notifier.Committed(before, after)
	o.strangers.Committed(ctx, before, after)
	results.Committed(o.tally, before, after)
	if after.EndsLease(before) {
		o.quotas.EndLease(ctx, after.Client, after.Lease)
	}
}
