package calendarsync

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/safehttp"
	"github.com/intenthub/intenthub/services/ledger/feed"
)

const (
	// longestRow bounds the search for an overlap.
	longestRow = 7 * schedule.SecondsPerDay
	// whereSource picks a calendar's row, unless its address has changed.
	whereSource = ` WHERE business = $1 AND staff = $2 AND source = $3`
)

// stored is what the earlier attempts left.
type stored struct {
	version          safehttp.Version
	readFor, problem string
	unclear          int
}

// claim takes the lease on a calendar that is due, or has a new address.
func (c *Calendars) claim(ctx context.Context, from source) (last stored, mine bool, err error) {
	now := time.Now()
	err = c.db.Write(ctx, func(tx database.Tx) error {
		if _, err := tx.Exec(ctx, `DELETE FROM outside_calendars WHERE business = $1 AND staff = $2 AND source <> $3`, from.business, from.staff, hash(from.url)); err != nil {
			return err
		}
		taken, err := tx.Exec(ctx, `INSERT INTO outside_calendars (business, staff, source, due_at) VALUES ($1, $2, $3, $4)
			ON CONFLICT (business, staff) DO UPDATE SET due_at = $4
			WHERE outside_calendars.not_before <= $5 AND (outside_calendars.due_at <= $5 OR outside_calendars.due_at > $6)`,
			from.business, from.staff, hash(from.url), now.Add(lease).Unix(), now.Unix(), now.Add(c.poll+lease).Unix())
		mine = taken > 0
		return err
	})
	if !mine || err != nil {
		return last, false, err
	}
	err = c.db.Query(ctx, func(row database.Row) error {
		return row.Scan(&last.version.ETag, &last.version.LastModified, &last.readFor, &last.problem, &last.unclear)
	}, `SELECT etag, last_modified, read_for, problem, unclear_events FROM outside_calendars`+whereSource, from.business, from.staff, hash(from.url))
	return last, true, err
}

// store keeps the earlier busy time if the attempt had a problem.
func (c *Calendars) store(ctx context.Context, from source, got attempt) error {
	now, content := time.Now(), hash(fmt.Sprint(got.Busy))
	next := now.Add(c.poll).Unix()
	return c.feed.Write(ctx, func(tx database.Tx, changes *feed.Changes) error {
		update := func(change string, args ...any) (int64, error) {
			return tx.Exec(ctx, `UPDATE outside_calendars SET `+change, append([]any{from.business, from.staff, hash(from.url)}, args...)...)
		}
		if got.problem != nil {
			_, err := update(`problem = $4, due_at = CASE WHEN read_at = 0 THEN CAST($5 AS BIGINT) ELSE $6 END, not_before = $7, cause = $8`+whereSource,
				got.problem.Error(), now.Add(min(c.poll, retryFirst)).Unix(), next, notBefore(now, got.problem), got.cause)
			return err
		}
		if _, err := update(`problem = '', read_at = $4, due_at = $5`+whereSource, now.Unix(), next); err != nil || got.unchanged {
			return err
		}
		if _, err := update(`etag = $4, last_modified = $5, read_for = $6, unclear_events = $7, unclear_from = $8`+whereSource,
			got.version.ETag, got.version.LastModified, got.readFor, got.Unclear, got.UnclearFrom); err != nil {
			return err
		}
		if changed, err := update(`content = $4`+whereSource+` AND content <> $4`, content); changed == 0 {
			return err
		}
		replaceBusy(tx, from.person, got.Busy)
		changes.Add(from.business, schedule.Span{End: math.MaxInt64})
		return nil
	})
}

// notBefore is the first whole second after the pause that a server asked for, or else zero.
func notBefore(now time.Time, problem error) int64 {
	refusal, isRefusal := errors.AsType[*safehttp.StatusError](problem)
	if !isRefusal || refusal.RetryAfter <= 0 {
		return 0
	}
	return now.Add(min(refusal.RetryAfter, longestPause)).Unix() + 1
}

func replaceBusy(tx database.Tx, who person, busy []schedule.Span) {
	tx.Queue(`DELETE FROM outside_busy WHERE business = $1 AND staff = $2`, who.business, who.staff)
	for _, span := range busy {
		for start := span.Start; start < span.End; start += longestRow {
			tx.Queue(`INSERT INTO outside_busy (business, staff, starts_at, ends_at) VALUES ($1, $2, $3, $4)`,
				who.business, who.staff, start, min(start+longestRow, span.End))
		}
	}
}
