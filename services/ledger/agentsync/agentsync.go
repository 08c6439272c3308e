// Package agentsync keeps the ledger and a business's own agent in agreement about a booking.
// A call is recorded as pending before it is made, and repeated until the agent says yes or no.
package agentsync

import (
	"context"
	"errors"
	"time"

	"github.com/intenthub/intenthub/internal/agent"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	"github.com/intenthub/intenthub/internal/platform/safehttp"
	"github.com/intenthub/intenthub/internal/replica"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/keyedmutex"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// Channel is the outbox's channel for pending calls. A message's topic is its booking's id.
const Channel = "agent"

// settleLimit bounds the two calls that can be pending, and the writes after them.
const settleLimit = 3 * agent.Timeout

// Syncer makes pending calls.
type Syncer struct {
	Store  *store.Store
	Market *replica.Replica
	Client *safehttp.Client
	// Sessions is locked by whoever works on a session's bookings, so that an agent never hears of one twice at once.
	Sessions *keyedmutex.Mutex
}

// Record adds the job that repeats a newly pending call, in the transaction that made it pending.
func Record(box *outbox.Box, tx database.Tx, before, after *booking.Booking) {
	if before.Pending != booking.Nothing || after.Pending == booking.Nothing {
		return
	}
	box.Withdraw(tx, Channel, after.ID)              // an earlier call's job may be in a long pause
	const firstAttempt = agent.Timeout + time.Second // which the caller makes itself
	box.Add(tx, outbox.Message{Channel: Channel, Topic: after.ID, Receiver: "agent of " + after.Business(), Delay: firstAttempt})
}

// OutboxChannel runs those jobs.
func (s *Syncer) OutboxChannel() outbox.Channel {
	return outbox.Channel{Deliver: s.settleLater, LongestPause: 5 * time.Minute}
}

// Settle makes a booking's pending calls, and returns it with the answers recorded.
// It fails with AgentUnavailable if one stays in doubt. The step and the job
// that repeats it were committed before, so a crash here loses nothing.
func (s *Syncer) Settle(ctx context.Context, b *booking.Booking) (*booking.Booking, error) {
	if b.Pending == booking.Nothing {
		return b, nil
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), settleLimit) // an answer counts even if the caller has left
	defer cancel()
	for b.Pending != booking.Nothing {
		call := b.Pending.First()
		answer := s.call(ctx, b, call)
		if answer != nil && !errors.Is(answer, agent.ErrRefused) {
			return nil, apierror.AgentUnavailable.Because(answer)
		}
		var err error
		if b, err = s.recordAnswer(ctx, b, call, answer == nil); err != nil {
			return nil, err
		}
	}
	return b, nil
}

func (s *Syncer) recordAnswer(ctx context.Context, known *booking.Booking, call booking.Pending, yes bool) (*booking.Booking, error) {
	b, _, err := s.Store.Change(ctx, known, func(b *booking.Booking, now time.Time) (bool, error) { return b.Answered(call, yes, now), nil })
	return b, err
}

func (s *Syncer) call(ctx context.Context, b *booking.Booking, call booking.Pending) error {
	business := s.Market.Current().Business(b.Business())
	if business == nil || business.Agent == nil { // it has given its agent up, so there is nothing to cancel and nobody to agree
		if call == booking.Cancelling {
			return nil
		}
		return agent.ErrRefused
	}
	peer := agent.Agent{Client: s.Client, Endpoint: safehttp.Endpoint(*business.Agent), Business: business.ID}
	switch call {
	case booking.Holding:
		return peer.Hold(ctx, b.ID, b.Ref, b.Bid, b.ExpiresAt)
	case booking.Confirming:
		return peer.Confirm(ctx, b.ID, b.Contact, b.Note, b.Address)
	default:
		return peer.Cancel(ctx, b.ID)
	}
}

// settleLater is the job for a booking with a pending call. Mostly the call has been answered by then, and there is nothing to do.
func (s *Syncer) settleLater(ctx context.Context, job *outbox.Message) error {
	b, err := s.Store.ByID(ctx, job.Topic)
	if b == nil || b.Pending == booking.Nothing {
		return err
	}
	unlock, err := s.Sessions.Lock(ctx, b.Session)
	if err != nil {
		return err
	}
	defer unlock()
	if b, _, err = s.Store.Change(ctx, b, (*booking.Booking).Abandon); err != nil {
		return err
	}
	_, err = s.Settle(ctx, b)
	if err != nil && !b.IsLive() && time.Now().UnixMilli() >= b.ExpiresAt { // it has lapsed at the agent too
		_, err = s.recordAnswer(ctx, b, booking.Cancelling, true)
	}
	return err
}
