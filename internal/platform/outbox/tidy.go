package outbox

import (
	"context"
	"errors"
	"strconv"
	"time"
)

const (
	tidyEvery = 10 * time.Minute
	// keepFailed is how long an operator can still send a failed message again.
	keepFailed = 30 * 24 * time.Hour
	// tidyBatch is how many messages one transaction tidies, so that no booking waits long for it.
	tidyBatch = 500
)

// unindexedChannel is the channel, written so that the database cannot choose an
// index by it. Such an index would lead through every message of the channel.
const unindexedChannel = `(channel || '')`

// tidy fails the expired messages, but drops those of a channel that is not set up.
// It drops old failures too. A receiver that is down is called too seldom for its
// messages to use up their attempts, so they fail once they are overdue by GiveUp.
func (b *Box) tidy(ctx context.Context, down []string) error {
	const (
		fail    = `UPDATE outbox SET failed = TRUE, due_at = now_ms()`
		drop    = `DELETE FROM outbox`
		expired = `NOT failed AND expires_at <= now_ms()`
	)
	isSetUp := b.db.In(unindexedChannel, "$1")
	errs := []error{
		b.inBatches(ctx, drop, expired+` AND NOT (`+isSetUp+`)`, b.channelList()),
		b.inBatches(ctx, fail, expired+` AND `+isSetUp, b.channelList()),
		b.inBatches(ctx, drop, `failed AND due_at < now_ms() - $1`, keepFailed.Milliseconds()),
	}
	for name, channel := range b.channels {
		if channel.GiveUp > 0 && len(down) > 0 {
			overdue := `NOT failed AND channel = $1 AND due_at < now_ms() - $2 AND ` + b.db.In("receiver", "$3")
			errs = append(errs, b.inBatches(ctx, fail, overdue, name, channel.GiveUp.Milliseconds(), b.db.List(down)))
		}
	}
	return errors.Join(errs...)
}

// inBatches applies a change to the messages that meet a condition, until none does.
func (b *Box) inBatches(ctx context.Context, change, condition string, args ...any) error {
	statement := change + ` WHERE seq IN (SELECT seq FROM outbox WHERE ` + condition + ` LIMIT ` + strconv.Itoa(tidyBatch) + `)`
	for {
		changed, err := b.exec(ctx, statement, args...)
		if err != nil || changed < tidyBatch {
			return err
		}
	}
}
