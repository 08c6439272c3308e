package store

import (
	"context"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

// Work is one item of a booking, without its names and price.
type Work struct {
	Booking string
	// Position is its place among the booking's items.
	Position       int
	Service, Staff string
	schedule.Span
}

// selectWork takes the present as $1, in seconds.
const selectWork = `SELECT id, position, service, staff, items.starts_at, ends_at FROM bookings b JOIN items ON booking = id
	WHERE live AND busy_until > $1 AND NOT no_show AND source <> 'block' AND ref = '' AND (status = 'confirmed' OR expires_at > now_ms()) AND `

// ComingWork returns the items of a business's live visits that are not over at a time in seconds.
func (s *Store) ComingWork(ctx context.Context, business string, now int64) ([]Work, error) {
	return database.All(ctx, s.db, scanWork, selectWork+`business = $2 AND b.starts_at > $3`, now, business, now-schedule.MaxClaim)
}

// ComingWorkOf is ComingWork for the bookings with some ids.
func (s *Store) ComingWorkOf(ctx context.Context, ids []string, now int64) ([]Work, error) {
	return database.All(ctx, s.db, scanWork, selectWork+s.db.In("id", "$2"), now, s.db.List(ids))
}

func scanWork(row database.Row) (work Work, err error) {
	var start, end string
	if err := row.Scan(&work.Booking, &work.Position, &work.Service, &work.Staff, &start, &end); err != nil {
		return work, err
	}
	work.Span, err = market.SpanOf(start, end)
	return work, err
}

// LiveByID returns those of some bookings that are live, in order of start.
func (s *Store) LiveByID(ctx context.Context, ids []string) ([]*booking.Booking, error) {
	found, now, err := readBookings(ctx, s.db, `live AND `+s.db.In("id", "$1")+byStart, s.db.List(ids))
	return stillLive(found, now), err
}

// Allocations returns a business's live allocations that overlap a span.
func (s *Store) Allocations(ctx context.Context, business string, span schedule.Span) ([]schedule.Allocation, error) {
	return s.allocationsWhere(ctx, business, span, ``)
}

// UnitAllocations is Allocations for resources and seats alone.
func (s *Store) UnitAllocations(ctx context.Context, business string, span schedule.Span) ([]schedule.Allocation, error) {
	return s.allocationsWhere(ctx, business, span, ` AND kind IN ('resource', 'seat')`)
}

func (s *Store) allocationsWhere(ctx context.Context, business string, span schedule.Span, condition string) ([]schedule.Allocation, error) {
	return database.All(ctx, s.db, func(row database.Row) (a schedule.Allocation, err error) {
		err = row.Scan(&a.Owner, (*string)(&a.Kind), &a.ID, &a.Unit, &a.Capacity, &a.Start, &a.End)
		return a, err
	}, `SELECT owner, kind, resource, unit, capacity, starts_at, ends_at FROM allocations WHERE business = $1`+overlapping+` AND expires_at > now_ms()`+condition,
		business, span.Start, span.End, span.Start-schedule.MaxClaim)
}

// Waiver is a business's choice to keep an item in spite of an obstacle. It counts only while the item has that person and start.
type Waiver struct {
	Booking, Service, Staff string
	Start                   int64
	Obstacle                schedule.Obstacle
}

// Waivers returns those of some bookings, as a set.
func (s *Store) Waivers(ctx context.Context, ids []string) (map[Waiver]bool, error) {
	return s.waiversWhere(ctx, s.db.In("booking", "$1"), s.db.List(ids))
}

// ComingWaivers returns those of a business's live bookings that are not over at a time in seconds.
func (s *Store) ComingWaivers(ctx context.Context, business string, now int64) (map[Waiver]bool, error) {
	return s.waiversWhere(ctx, `booking IN (SELECT id FROM bookings b WHERE live AND busy_until > $1 AND business = $2 AND b.starts_at > $3)`,
		now, business, now-schedule.MaxClaim)
}

func (s *Store) waiversWhere(ctx context.Context, condition string, args ...any) (map[Waiver]bool, error) {
	waivers := map[Waiver]bool{}
	err := s.db.Query(ctx, func(row database.Row) error {
		var w Waiver
		err := row.Scan(&w.Booking, &w.Service, &w.Staff, &w.Start, (*string)(&w.Obstacle))
		waivers[w] = true
		return err
	}, `SELECT booking, service, staff, starts_at, obstacle FROM waivers WHERE `+condition, args...)
	return waivers, err
}

// Waive stores waivers. A repeat changes nothing.
func (s *Store) Waive(ctx context.Context, waivers []Waiver) error {
	return s.db.Write(ctx, func(tx database.Tx) error {
		QueueWaivers(tx, waivers)
		return nil
	})
}

// QueueWaivers is [Store.Waive] within a transaction.
func QueueWaivers(tx database.Tx, waivers []Waiver) {
	for _, w := range waivers {
		tx.Queue(`INSERT INTO waivers (booking, service, staff, starts_at, obstacle) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
			w.Booking, w.Service, w.Staff, w.Start, string(w.Obstacle))
	}
}

// DeleteWaivers removes some waivers. It writes nothing if there are none.
func (s *Store) DeleteWaivers(ctx context.Context, waivers []Waiver) error {
	if len(waivers) == 0 {
		return nil
	}
	return s.db.Write(ctx, func(tx database.Tx) error {
		for _, w := range waivers {
			tx.Queue(`DELETE FROM waivers WHERE booking = $1 AND service = $2 AND staff = $3 AND starts_at = $4 AND obstacle = $5`,
				w.Booking, w.Service, w.Staff, w.Start, string(w.Obstacle))
		}
		return nil
	})
}
