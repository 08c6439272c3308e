package calendarsync

import (
	"context"
	"fmt"
	"log/slog"
	"math"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/intenthub/intenthub/internal/calendar"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/services/ledger/feed"
)

const (
	// tick is how soon a new or due calendar is noticed.
	tick    = 250 * time.Millisecond
	readers = 16
	// readLimit bounds one download, and lease the time for which no other ledger tries it.
	readLimit = 15 * time.Second
	lease     = readLimit + 10*time.Second
	// retryFirst is the pause after a failure, while the calendar still blocks its person.
	retryFirst = 30 * time.Second

	// The days that are read: enough for last month's agenda, and for the longest horizon.
	daysBack, daysAhead = 35, 740
	// longestRow bounds the search for an overlap.
	longestRow = 7 * schedule.SecondsPerDay
)

// Run reads each calendar when it is due, until ctx ends.
func (c *Calendars) Run(ctx context.Context) error {
	var (
		seen    market.Version
		sources []source
		due     sync.Map // the time.Time of each source's next turn
		group   errgroup.Group
	)
	group.SetLimit(readers)
	for ticks := time.Tick(tick); ; {
		if current := c.market.Current(); current.Versions().Calendars != seen {
			seen, sources = current.Versions().Calendars, allSources(current)
		}
		for _, from := range sources {
			if at, known := due.Load(from); ctx.Err() == nil && (!known || time.Now().After(at.(time.Time))) {
				due.Store(from, time.Now().Add(lease))
				group.Go(func() error {
					due.Store(from, c.turn(ctx, from))
					return nil
				})
			}
		}
		select {
		case <-ticks:
		case <-ctx.Done():
			return group.Wait()
		}
	}
}

func allSources(current *market.Market) (sources []source) {
	for entry := range current.Entries() {
		for _, outside := range entry.Calendars {
			sources = append(sources, source{person{entry.ID, outside.Staff}, outside.URL, entry.Zone})
		}
	}
	return sources
}

// turn reads a calendar unless another ledger has, and returns when to look again.
func (c *Calendars) turn(ctx context.Context, from source) time.Time {
	pause := min(c.poll, retryFirst)
	mine, err := c.claim(ctx, from)
	if mine && err == nil {
		busy, problem := c.read(ctx, from)
		if problem == nil {
			pause = c.poll
		}
		err = c.store(ctx, from, busy, problem)
	}
	if err != nil && ctx.Err() == nil {
		slog.WarnContext(ctx, "cannot store an outside calendar yet", "business", from.business, "error", err)
	}
	return time.Now().Add(pause)
}

// claim takes the lease on a calendar that is due, or has a new address.
func (c *Calendars) claim(ctx context.Context, from source) (mine bool, err error) {
	now := time.Now()
	err = c.db.Write(ctx, func(tx database.Tx) error {
		if _, err := tx.Exec(ctx, `DELETE FROM outside_calendars WHERE business = $1 AND staff = $2 AND source <> $3`, from.business, from.staff, hash(from.url)); err != nil {
			return err
		}
		taken, err := tx.Exec(ctx, `INSERT INTO outside_calendars (business, staff, source, due_at) VALUES ($1, $2, $3, $4)
			ON CONFLICT (business, staff) DO UPDATE SET due_at = $4 WHERE outside_calendars.due_at <= $5 OR outside_calendars.due_at > $6`,
			from.business, from.staff, hash(from.url), now.Add(lease).Unix(), now.Unix(), now.Add(c.poll+lease).Unix())
		mine = taken > 0
		return err
	})
	return mine, err
}

func (c *Calendars) read(ctx context.Context, from source) ([]schedule.Span, error) {
	ctx, cancel := context.WithTimeout(ctx, readLimit)
	defer cancel()
	file, err := c.client.Fetch(ctx, from.url)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	today := time.Now().Unix() / schedule.SecondsPerDay
	return calendar.Busy(file, from.zone, schedule.Span{Start: (today - daysBack) * schedule.SecondsPerDay, End: (today + daysAhead) * schedule.SecondsPerDay})
}

// store keeps the earlier busy time if the read had a problem.
func (c *Calendars) store(ctx context.Context, from source, busy []schedule.Span, problem error) error {
	const where = ` WHERE business = $1 AND staff = $2 AND source = $3`
	now, content := time.Now(), hash(fmt.Sprint(busy))
	next := now.Add(c.poll).Unix()
	return c.feed.Write(ctx, func(tx database.Tx, diaries *feed.Changes) error {
		update := func(change string, args ...any) (int64, error) {
			return tx.Exec(ctx, `UPDATE outside_calendars SET `+change, append([]any{from.business, from.staff, hash(from.url)}, args...)...)
		}
		if problem != nil {
			_, err := update(`problem = $4, due_at = CASE WHEN read_at = 0 THEN CAST($5 AS BIGINT) ELSE $6 END`+where,
				strings.ToValidUTF8(problem.Error(), "?"), now.Add(min(c.poll, retryFirst)).Unix(), next)
			return err
		}
		if _, err := update(`problem = '', read_at = $4, due_at = $5`+where, now.Unix(), next); err != nil {
			return err
		}
		if changed, err := update(`content = $4`+where+` AND content <> $4`, content); changed == 0 {
			return err
		}
		replace(tx, from.person, busy)
		diaries.Add(from.business, schedule.Span{End: math.MaxInt64})
		return nil
	})
}

func replace(tx database.Tx, who person, busy []schedule.Span) {
	tx.Queue(`DELETE FROM outside_busy WHERE business = $1 AND staff = $2`, who.business, who.staff)
	for _, span := range busy {
		for start := span.Start; start < span.End; start += longestRow {
			tx.Queue(`INSERT INTO outside_busy (business, staff, starts_at, ends_at) VALUES ($1, $2, $3, $4)`,
				who.business, who.staff, start, min(start+longestRow, span.End))
		}
	}
}
