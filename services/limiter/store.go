package limiter

import (
	"context"
	"time"
)

// Store keeps each client's buckets and leases, on its own clock. A bucket is
// kept as its debt: how long it needs to fill again.
type Store interface {
	// Take applies an order in one atomic step. An order is granted when each of
	// its charges fits and a new lease has room. Otherwise it changes only the
	// buckets of charges that fit and are EvenIfRefused.
	Take(ctx context.Context, client string, order Order) (Balance, error)
}

// Order is one change to a client's budgets.
type Order struct {
	Charges []Charge
	// Lease, if not empty, starts a lease that lasts LeaseTTL, provided that the
	// client has fewer than MaxLeases. With no LeaseTTL it ends that lease.
	Lease     string
	LeaseTTL  time.Duration
	MaxLeases int
}

// Charge adds Cost to a bucket's debt, which never falls below zero. It fits if
// it costs nothing, or if the debt stays within Limit.
type Charge struct {
	Budget      string
	Cost, Limit time.Duration
	// EvenIfRefused makes it payable, if it fits, when the order is refused.
	EvenIfRefused bool
}

func (c Charge) fits(debt time.Duration) bool { return c.Cost <= 0 || debt+c.Cost <= c.Limit }

// Balance is a client's state after an order.
type Balance struct {
	Granted bool
	// Debts has one entry for each charge.
	Debts []time.Duration
	// Leases counts the live leases, of which the first lapses after FirstLapse.
	Leases     int
	FirstLapse time.Duration
}
