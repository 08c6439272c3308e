package broker

import (
	"log/slog"
	"sync"
	"time"

	"github.com/intenthub/intenthub/internal/agent"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
)

// An agent rests after 4 timeouts in a row, or 20 failures that cost no waiting.
const (
	timeoutStrikes = 5
	maxStrikes     = 20
	firstRest      = 30 * time.Second
	longestRest    = 5 * time.Minute
)

// circuitBreaker keeps agents that keep failing out of this process's rounds for a while.
type circuitBreaker struct {
	mu      sync.Mutex
	failing map[agentKey]*failures
}

// agentKey gives a mended URL a fresh start, and counts counters apart from bids.
type agentKey struct {
	business, url string
	counter       bool
}

type failures struct {
	strikes int
	last    brokerv1.OutcomeStatus
	rest    time.Duration
	until   time.Time
}

func newCircuitBreaker() *circuitBreaker { return &circuitBreaker{failing: map[agentKey]*failures{}} }

// check reports whether an agent is resting, and how it last failed. When a rest
// is over, one caller gets to try the agent while the others go on without it.
func (r *circuitBreaker) check(key agentKey) (last brokerv1.OutcomeStatus, resting bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	f := r.failing[key]
	if f == nil || f.rest == 0 {
		return 0, false
	}
	now := time.Now()
	if resting = now.Before(f.until); !resting {
		f.rest = min(2*f.rest, longestRest)
		f.until = now.Add(agent.Timeout + f.rest)
	}
	return f.last, resting
}

func (r *circuitBreaker) record(key agentKey, status brokerv1.OutcomeStatus, cause error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	strikes := 1
	if status == brokerv1.OutcomeStatus_OUTCOME_STATUS_TIMEOUT {
		strikes = timeoutStrikes
	} else if status != brokerv1.OutcomeStatus_OUTCOME_STATUS_ERROR {
		delete(r.failing, key)
		return
	}
	f := r.failing[key]
	if f == nil {
		f = &failures{}
		r.failing[key] = f
		slog.Warn("an agent has begun to fail", "business", key.business, "error", cause)
	}
	if f.strikes, f.last = f.strikes+strikes, status; f.strikes >= maxStrikes && f.rest == 0 {
		f.rest, f.until = firstRest, time.Now().Add(firstRest)
		slog.Warn("resting an agent that keeps failing", "business", key.business, "error", cause)
	}
}
