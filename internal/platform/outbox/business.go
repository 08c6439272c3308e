package outbox

import (
	"context"
	"strconv"
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
)

// What follows is for an outbox whose table has the columns `business` and `cause`, and an index on
// (business, channel, created_at). Its cost does not depend on other businesses' messages.

const (
	// MaxStuck is the most messages of one channel that are listed, or retried, at once.
	MaxStuck = 200

	// stuckOfBusiness picks the latest messages, still worth sending, that have been tried in vain or have waited two minutes.
	stuckOfBusiness = ` FROM outbox WHERE business = $1 AND channel = $2 AND created_at <= now_ms()
		AND (expires_at IS NULL OR expires_at > now_ms()) AND (failed OR problem <> '' OR created_at < now_ms() - 120000)
		ORDER BY created_at DESC LIMIT `
)

// Stuck is a message that should have been delivered by now.
type Stuck struct {
	Topic string
	// Cause is what [Channel.CauseOf] made of its last failure. It is empty if it has not been tried.
	Cause string
	// Failed is set once it is tried no more.
	Failed bool
	DueAt  time.Time
}

// Stuck lists a business's stuck messages on a channel, latest first. A channel that is not set up has none.
func (b *Box) Stuck(ctx context.Context, business, channel string) ([]Stuck, error) {
	if _, isSetUp := b.channels[channel]; !isSetUp {
		return nil, nil
	}
	return database.All(ctx, b.db, func(row database.Row) (m Stuck, err error) {
		var dueAt int64
		err = row.Scan(&m.Topic, &m.Cause, &m.Failed, &dueAt)
		m.DueAt = time.UnixMilli(dueAt)
		return m, err
	}, b.sql(`SELECT topic, cause, failed, created_at`+stuckOfBusiness+strconv.Itoa(MaxStuck)), business, channel)
}

// RetryStuck makes due the messages that [Box.Stuck] lists. A receiver that is down is still called only at the end of its pause.
func (b *Box) RetryStuck(ctx context.Context, business, channel string) (retried int64, err error) {
	defer b.Wake()
	return b.exec(ctx, `UPDATE outbox SET due_at = now_ms(), attempts = 0, failed = FALSE
		WHERE seq IN (SELECT seq`+stuckOfBusiness+strconv.Itoa(MaxStuck)+`)`, business, channel)
}
