package limiter

import (
	"context"
	"time"
)

// Store keeps each client's buckets and leases, on its own clock. A bucket is
// kept as its debt: how long it needs to fill again.
type Store interface {
	// Take applies an order in one atomic step. An order is granted when each of
	// its draws fits and a new lease has room. Otherwise it changes only the
	// bucket of a toll that fits.
	Take(ctx context.Context, client string, order Order) (Balance, error)
}

// Order is one change to a client's budgets.
type Order struct {
	Draws []Draw
	// Lease, if not empty, starts a lease that lasts LeaseTTL, provided that the
	// client has fewer than MaxLeases. With no LeaseTTL it ends that lease.
	Lease     string
	LeaseTTL  time.Duration
	MaxLeases int
}

// Draw adds Cost to a bucket's debt, which never falls below zero. It fits if
// it costs nothing, or if the debt stays within Limit.
type Draw struct {
	Budget      string
	Cost, Limit time.Duration
	Toll        bool
}

func (d Draw) fits(debt time.Duration) bool { return d.Cost <= 0 || debt+d.Cost <= d.Limit }

// Balance is a client's state after an order.
type Balance struct {
	Granted bool
	// Debts has one entry for each draw.
	Debts []time.Duration
	// Leases counts the live leases, of which the first lapses after FirstLapse.
	Leases     int
	FirstLapse time.Duration
}
