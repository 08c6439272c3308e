// Package outbox delivers messages that a service records in the same
// transaction as the change that they tell of: at least once, in order for each
// topic and channel, and so that no receiver waits for another.
//
// What a message costs does not depend on how many are stuck. The worker asks only
// what has fallen due since it last looked, remembers which receivers have a
// backlog, and reads a receiver's messages only when it can call that receiver.
package outbox

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/ids"
)

// ErrPermanent marks a failure that no retry will mend.
var ErrPermanent = errors.New("refused for good")

// Message is something to deliver.
type Message struct {
	// ID is set by Add, and is the same on every attempt.
	ID string
	// Messages of one Channel and Topic go one after another.
	Channel, Topic string
	// Receiver is who must answer. Each gets only a few calls at a time.
	Receiver string
	Payload  []byte
	// Business, unless empty, is whose message it is. See [Box.Stuck] for what its table then needs.
	Business string
	// Delay holds the first attempt back.
	Delay time.Duration
	// Expires, unless zero, is when the message stops being worth sending.
	Expires time.Time
	// Resent is set on the first attempt after an operator or an owner has asked for a retry.
	Resent bool

	// ageMs is how long ago it first fell due.
	ageMs         int64
	seq, attempts int64
	// behind is the seq of an earlier message of the topic that must go first, or zero.
	behind int64
}

// Channel is one way of delivering. The zero Channel is not set up: its messages wait, and the gauges show them.
type Channel struct {
	// Deliver returns nil once the receiver has accepted the message. Its error
	// is stored and logged, so it must hold no personal data. See also [ErrPermanent] and [RetryAfter].
	Deliver func(context.Context, *Message) error
	// The pause between attempts starts at a second and grows by half, up to LongestPause.
	LongestPause time.Duration
	// GiveUp, unless zero, is how much pausing it takes for a message to fail.
	GiveUp time.Duration
	// CauseOf, unless nil, gives a failure the code that [Box.Stuck] lists.
	CauseOf func(error) string
}

// pauseAfter is how long to wait after so many attempts, and whether to try again at all.
func (c Channel) pauseAfter(attempts int64) (pause time.Duration, again bool) {
	pause, waited := time.Second, time.Duration(0)
	for range attempts - 1 {
		waited, pause = waited+pause, min(pause*3/2, c.LongestPause)
	}
	return pause, c.GiveUp == 0 || waited < c.GiveUp
}

// nextAttempt is like pauseAfter, and also heeds what a message's failure says.
func (c Channel) nextAttempt(m *Message, failure error) (pause time.Duration, again bool) {
	if errors.Is(failure, ErrPermanent) {
		return 0, false
	}
	pause, again = c.pauseAfter(m.attempts)
	asked := AskedWait(failure)
	// Long waits use up few attempts, so the message's age must end them.
	if asked > pause && c.GiveUp > 0 && m.ageMs >= c.GiveUp.Milliseconds() {
		return 0, false
	}
	return max(pause, asked), again
}

// Box is one service's outbox, in the table SERVICE_outbox of that service's migrations.
type Box struct {
	// BusinessesOf, unless nil, maps those topics that concern one business to its id. Set it before serving.
	BusinessesOf func(ctx context.Context, topics []string) (map[string]string, error)

	db    *database.DB
	table string
	// channels are those that are set up. channelNames include the others.
	channels     map[string]Channel
	channelNames []string
	woken        chan struct{}
	// retried tells the worker that an operator wants every receiver called again.
	retried atomic.Bool
}

// New returns a service's outbox. Messages of a channel that it lacks wait for a process that has it.
func New(db *database.DB, service string, channels map[string]Channel) *Box {
	b := &Box{db: db, table: service + "_outbox", channels: map[string]Channel{}, woken: make(chan struct{}, 1)}
	for name, channel := range channels {
		b.channelNames = append(b.channelNames, name)
		if channel.Deliver != nil {
			b.channels[name] = channel
		}
	}
	return b
}

// Add records a message. Call Wake once the transaction has committed.
func (b *Box) Add(tx database.Tx, m Message) {
	var expires *int64
	if !m.Expires.IsZero() {
		expires = new(m.Expires.UnixMilli())
	}
	const (
		insert = `INSERT INTO outbox (id, channel, topic, receiver, payload, created_at, due_at, expires_at`
		values = `) VALUES ($1, $2, $3, $4, $5, now_ms() + $6, now_ms() + $6, $7`
	)
	args := []any{"msg_" + ids.New(), m.Channel, m.Topic, m.Receiver, m.Payload, m.Delay.Milliseconds(), expires}
	if m.Business == "" {
		tx.Queue(b.sql(insert+values+`)`), args...)
		return
	}
	tx.Queue(b.sql(insert+`, business`+values+`, $8)`), append(args, m.Business)...)
}

// Withdraw drops a topic's messages on one channel.
func (b *Box) Withdraw(tx database.Tx, channel, topic string) {
	tx.Queue(b.sql(`DELETE FROM outbox WHERE topic = $1 AND channel = $2`), topic, channel)
}

// Wake makes the worker look for messages now, rather than at its next poll.
func (b *Box) Wake() {
	select {
	case b.woken <- struct{}{}:
	default:
	}
}

func (b *Box) sql(query string) string { return strings.ReplaceAll(query, "outbox", b.table) }

// exec runs one statement in a transaction of its own.
func (b *Box) exec(ctx context.Context, query string, args ...any) (changed int64, err error) {
	err = b.db.Write(ctx, func(tx database.Tx) (err error) {
		changed, err = tx.Exec(ctx, b.sql(query), args...)
		return err
	})
	return changed, err
}
