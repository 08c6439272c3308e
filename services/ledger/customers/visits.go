package customers

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// visitRow says whose a booking is.
type visitRow struct{ key, booking string }

// visitsOf lists the bookings of some customers. Callers then read those by id rather than by a join,
// which PostgreSQL may answer by reading every booking while it has no statistics.
func (b *Book) visitsOf(ctx context.Context, q database.Querier, keys []string) ([]visitRow, error) {
	return database.All(ctx, q, func(row database.Row) (v visitRow, err error) {
		err = row.Scan(&v.key, &v.booking)
		return v, err
	}, `SELECT customer, booking FROM customer_visits WHERE `+b.DB.In("customer", "$1"), b.DB.List(keys))
}

func bookingIDs(visits []visitRow) []string {
	ids := make([]string, len(visits))
	for i, v := range visits {
		ids[i] = v.booking
	}
	return ids
}

// bookingsOf lists the ids of a customer's bookings, from the latest start.
func (b *Book) bookingsOf(ctx context.Context, key string) ([]string, error) {
	visits, err := b.visitsOf(ctx, b.DB, []string{key})
	if err != nil {
		return nil, err
	}
	return database.All(ctx, b.DB, database.Column[string],
		`SELECT id FROM bookings WHERE `+b.DB.In("id", "$1")+` ORDER BY starts_at DESC, id DESC`, b.DB.List(bookingIDs(visits)))
}

// withCounts gives each customer the figures of their visits, as they are now.
func (b *Book) withCounts(ctx context.Context, records ...record) ([]*ledgerv1.Customer, error) {
	customers := make([]*ledgerv1.Customer, len(records))
	keys := make([]string, len(records))
	byKey := map[string]*ledgerv1.Customer{}
	for i, r := range records {
		customers[i], keys[i], byKey[r.key] = r.Customer, r.key, r.Customer
	}
	visits, err := b.visitsOf(ctx, b.DB, keys)
	if err != nil {
		return nil, err
	}
	byBooking := map[string]*ledgerv1.Customer{}
	for _, v := range visits {
		byBooking[v.booking] = byKey[v.key]
	}
	return customers, b.DB.Query(ctx, func(row database.Row) error {
		var id string
		var o outcome
		if err := row.Scan(&id, &o.start, &o.isOver, &o.isLive, &o.isNoShow); err != nil {
			return err
		}
		o.countFor(byBooking[id])
		return nil
	}, `SELECT id, starts_at, busy_until <= $2, live, no_show FROM bookings WHERE `+b.DB.In("id", "$1"), b.DB.List(bookingIDs(visits)), time.Now().Unix())
}

// outcome is as much of a booking as a customer's figures need.
type outcome struct {
	start                    int64
	isOver, isLive, isNoShow bool
}

func (o outcome) countFor(customer *ledgerv1.Customer) {
	switch {
	case !o.isLive:
		customer.Cancelled++
	case o.isNoShow:
		customer.NoShows++
	case o.isOver:
		customer.Visits++
		customer.LastVisit = max(customer.GetLastVisit(), o.start)
	case customer.GetNextVisit() == 0 || o.start < customer.GetNextVisit():
		customer.NextVisit = o.start
	}
}
