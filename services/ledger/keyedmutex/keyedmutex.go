// Package keyedmutex lets one call at a time work on a key, within one process.
package keyedmutex

import (
	"context"
	"sync"
)

// Mutex is a lock for each key. The zero value is ready to use.
type Mutex struct {
	mu     sync.Mutex
	locked map[string]chan struct{} // closed when the key is unlocked
}

// Lock waits for the key, unless ctx ends first.
func (m *Mutex) Lock(ctx context.Context, key string) (unlock func(), err error) {
	mine := make(chan struct{})
	for other := m.tryLock(key, mine); other != nil; other = m.tryLock(key, mine) {
		select {
		case <-other:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	return func() {
		m.mu.Lock()
		defer m.mu.Unlock()
		delete(m.locked, key)
		close(mine)
	}, nil
}

// tryLock gives nil if it took the key, and else the channel of whoever has it.
func (m *Mutex) tryLock(key string, mine chan struct{}) chan struct{} {
	m.mu.Lock()
	defer m.mu.Unlock()
	if other, taken := m.locked[key]; taken {
		return other
	}
	if m.locked == nil {
		m.locked = map[string]chan struct{}{}
	}
	m.locked[key] = mine
	return nil
}
