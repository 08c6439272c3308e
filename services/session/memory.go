package session

import (
	"context"
	"math"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/intenthub/intenthub/internal/platform/apierror"
)

// Memory is a [Store] within one process.
type Memory struct {
	limits Limits

	mu       sync.Mutex
	bytes    int
	sessions *simplelru.LRU[string, *entry]    // by last use
	bids     *simplelru.LRU[string, timedBids] // by age
}

type entry struct {
	conversation  []byte
	intent, round string
	usedAt        time.Time
}

type timedBids struct {
	bids   []byte
	madeAt time.Time
}

// NewMemory returns an empty store.
func NewMemory(limits Limits) *Memory {
	m := &Memory{limits: limits}
	// NewLRU fails only for a size below one. The bound here is in bytes.
	m.bids, _ = simplelru.NewLRU(math.MaxInt, func(_ string, old timedBids) { m.bytes -= len(old.bids) })
	m.sessions, _ = simplelru.NewLRU(math.MaxInt, func(id string, old *entry) {
		m.bytes -= entryOverhead + len(old.conversation)
		m.bids.Remove(id)
	})
	return m
}

// Save implements [Store].
func (m *Memory) Save(_ context.Context, id, intent string, conversation []byte) error {
	return m.use(id, true, func(e *entry) error {
		if e.intent != intent {
			e.intent, e.round = intent, ""
			m.bids.Remove(id)
		}
		m.bytes += len(conversation) - len(e.conversation)
		e.conversation = conversation
		return nil
	})
}

// Load implements [Store].
func (m *Memory) Load(_ context.Context, id string, withBids bool) (conversation, bids []byte, err error) {
	err = m.use(id, false, func(e *entry) error {
		conversation = e.conversation
		if current, ok := m.bids.Peek(id); ok && withBids {
			bids = current.bids
		}
		return nil
	})
	return conversation, bids, err
}

// Begin implements [Store].
func (m *Memory) Begin(_ context.Context, id, round string) (conversation []byte, err error) {
	err = m.use(id, false, func(e *entry) error {
		conversation, e.round = e.conversation, round
		m.bids.Remove(id)
		return nil
	})
	return conversation, err
}

// Commit implements [Store].
func (m *Memory) Commit(_ context.Context, id, round string, bids []byte) error {
	return m.use(id, false, func(e *entry) error {
		if e.round != round {
			return apierror.StaleRound
		}
		m.bids.Remove(id)
		m.bids.Add(id, timedBids{bids, e.usedAt})
		m.bytes += len(bids)
		return nil
	})
}

// use runs a step on a session, which it may create.
func (m *Memory) use(id string, create bool, step func(*entry) error) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	now := time.Now()
	m.tidy(now)
	e, ok := m.sessions.Get(id)
	if !ok && !create {
		return apierror.UnknownSession
	}
	if !ok {
		e = &entry{}
		m.sessions.Add(id, e)
		m.bytes += entryOverhead
	}
	e.usedAt = now
	return step(e)
}

// tidy drops what has lapsed, and then the oldest sessions until the rest fit.
func (m *Memory) tidy(now time.Time) {
	for {
		if _, oldest, ok := m.bids.GetOldest(); !ok || now.Sub(oldest.madeAt) < m.limits.Bids {
			break
		}
		m.bids.RemoveOldest()
	}
	for {
		if _, oldest, ok := m.sessions.GetOldest(); !ok || now.Sub(oldest.usedAt) < m.limits.Session && m.bytes <= m.limits.Bytes {
			break
		}
		m.sessions.RemoveOldest()
	}
}
