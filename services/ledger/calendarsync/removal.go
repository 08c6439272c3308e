package calendarsync

import (
	"context"
	"log/slog"
	"maps"
	"math"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/services/ledger/feed"
)

// deleteEvery is how often removed calendars are looked for while none changes. It catches what a failure or a race has left.
const deleteEvery = 10 * time.Minute

// keepDeletingRemoved deletes the rows of removed calendars whenever the market's calendars change, until ctx ends.
func (c *Calendars) keepDeletingRemoved(ctx context.Context) {
	select {
	case <-c.market.Loaded():
	case <-ctx.Done():
		return
	}
	var seen market.Version
	var due time.Time
	for ticks := time.Tick(tick); ; {
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
		version := c.market.Current().Versions().Calendars
		if version == seen && time.Now().Before(due) {
			continue
		}
		seen, due = version, time.Now().Add(deleteEvery)
		if err := c.deleteRemoved(ctx); err != nil && ctx.Err() == nil {
			slog.WarnContext(ctx, "cannot delete removed calendars yet", "error", err)
		}
	}
}

func (c *Calendars) deleteRemoved(ctx context.Context) error {
	addresses := map[person]string{}
	err := c.db.Query(ctx, func(row database.Row) error {
		var who person
		var address string
		err := row.Scan(&who.business, &who.staff, &address)
		addresses[who] = address
		return err
	}, `SELECT business, staff, source FROM outside_calendars`)
	if err != nil {
		return err
	}
	removed := c.removedOf(addresses)
	if len(removed) == 0 {
		return nil
	}
	// Another ledger may have stored a calendar that this one has yet to hear of.
	if err := c.market.Refresh(ctx); err != nil {
		return err
	}
	for who, address := range c.removedOf(removed) {
		if err := c.delete(ctx, who, address); err != nil {
			return err
		}
	}
	return nil
}

// removedOf picks the people who have no calendar now.
func (c *Calendars) removedOf(addresses map[person]string) map[person]string {
	removed := maps.Clone(addresses)
	for _, from := range allSources(c.market.Current()) {
		delete(removed, from.person)
	}
	return removed
}

func (c *Calendars) delete(ctx context.Context, who person, address string) error {
	return c.feed.Write(ctx, func(tx database.Tx, changes *feed.Changes) error {
		deleted, err := tx.Exec(ctx, `DELETE FROM outside_calendars`+whereSource, who.business, who.staff, address)
		if deleted == 0 {
			return err
		}
		replaceBusy(tx, who, nil)
		changes.Add(who.business, schedule.Span{End: math.MaxInt64})
		return nil
	})
}
