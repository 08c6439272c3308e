package limiter

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// maxClients bounds a memory store to about 60 MB. Past it, the client that has
// been quiet longest is forgotten.
const maxClients = 250_000

// Memory is a [Store] within one process.
type Memory struct {
	mu      sync.Mutex
	epoch   time.Time
	clients *simplelru.LRU[string, marks]
}

// marks are a client's buckets that are not full, and its leases.
type marks []mark

type mark struct {
	name  string
	lease bool
	until time.Duration // since the store's epoch
}

// NewMemory returns an empty store.
func NewMemory() *Memory {
	clients, _ := simplelru.NewLRU[string, marks](maxClients, nil) // fails only for a size below one
	return &Memory{epoch: time.Now(), clients: clients}
}

// Take implements [Store].
func (m *Memory) Take(_ context.Context, client string, order Order) (Balance, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	now := time.Since(m.epoch)
	if name, oldest, ok := m.clients.GetOldest(); ok && !slices.ContainsFunc(oldest, func(k mark) bool { return k.until > now }) {
		m.clients.Remove(name)
	}
	known, _ := m.clients.Peek(client)
	known = slices.DeleteFunc(known, func(k mark) bool { return k.until <= now })

	leases, _ := known.leases(now)
	balance := Balance{Granted: order.LeaseTTL == 0 || leases < order.MaxLeases, Debts: make([]time.Duration, len(order.Charges))}
	for i, charge := range order.Charges {
		if at := known.index(charge.Budget, false); at >= 0 {
			balance.Debts[i] = known[at].until - now
		}
		balance.Granted = balance.Granted && charge.fits(balance.Debts[i])
	}
	for i, charge := range order.Charges {
		if charge.Cost != 0 && (balance.Granted || charge.EvenIfRefused && charge.fits(balance.Debts[i])) {
			balance.Debts[i] = max(balance.Debts[i]+charge.Cost, 0)
			known = known.with(mark{charge.Budget, false, now + balance.Debts[i]})
		}
	}
	if balance.Granted && order.Lease != "" {
		known = known.with(mark{order.Lease, true, now + order.LeaseTTL})
	}
	balance.Leases, balance.FirstLapse = known.leases(now)
	m.clients.Add(client, known)
	return balance, nil
}

func (ms marks) index(name string, lease bool) int {
	return slices.IndexFunc(ms, func(k mark) bool { return k.name == name && k.lease == lease })
}

func (ms marks) with(changed mark) marks {
	at := ms.index(changed.name, changed.lease)
	if at < 0 {
		return append(ms, changed)
	}
	ms[at] = changed
	return ms
}

func (ms marks) leases(now time.Duration) (count int, firstLapse time.Duration) {
	for _, k := range ms {
		if left := k.until - now; k.lease && left > 0 {
			count++
			if count == 1 || left < firstLapse {
				firstLapse = left
			}
		}
	}
	return count, firstLapse
}
