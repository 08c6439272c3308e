package outbox

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
)

const (
	// lease is how long a claimed message is left to its worker, and so how long a crash delays it.
	lease = 15 * time.Second

	// mine matches a message for as long as no other worker has claimed it.
	mine = ` WHERE seq = $1 AND attempts = $2`
)

// newlyDue lists the receivers of the messages that have fallen due within the last while.
func (b *Box) newlyDue(ctx context.Context, within time.Duration) ([]string, error) {
	query := `SELECT DISTINCT receiver FROM outbox
		WHERE NOT failed AND ` + b.db.In("channel", "$1") + ` AND due_at >= now_ms() - $2 AND due_at <= now_ms()`
	return database.All(ctx, b.db, database.Column[string], b.sql(query), b.channelList(), within.Milliseconds())
}

// The orders in which a receiver's messages can be taken.
const (
	oldestFirst = `due_at, seq`
	newestFirst = `due_at DESC, seq DESC`
)

// due lists up to limit of a receiver's messages whose time has come.
//
// The values in SELECTs of their own, and the CASE, are hidden from PostgreSQL's planner. It
// then keeps one plan, which walks the receiver's index. Otherwise it plans every call
// anew, and with old statistics it expects few rows and sorts the whole backlog.
func (b *Box) due(ctx context.Context, receiver, order string, limit int) ([]*Message, error) {
	query := `SELECT seq, attempts, id, channel, topic, payload, attempts = 0 AND problem <> '', now_ms() - created_at,
			coalesce((SELECT e.seq FROM outbox e WHERE e.topic = m.topic AND e.channel = m.channel AND e.seq < m.seq
				AND e.failed = FALSE AND (e.expires_at IS NULL OR e.expires_at > now_ms()) ORDER BY e.topic, e.channel, e.seq LIMIT 1), 0)
		FROM outbox m
		WHERE NOT failed AND receiver = (SELECT CAST($1 AS TEXT)) AND due_at <= (SELECT now_ms())
			AND CASE WHEN expires_at <= now_ms() THEN FALSE ELSE ` + b.db.In("channel", "$2") + ` END
		ORDER BY ` + order + ` LIMIT (SELECT CAST($3 AS INTEGER))`
	return database.All(ctx, b.db, func(row database.Row) (*Message, error) {
		m := &Message{Receiver: receiver}
		return m, row.Scan(&m.seq, &m.attempts, &m.ID, &m.Channel, &m.Topic, &m.Payload, &m.Resent, &m.ageMs, &m.behind)
	}, b.sql(query), receiver, b.channelList(), limit)
}

func (b *Box) channelList() any {
	return b.db.List(slices.AppendSeq([]string{}, maps.Keys(b.channels)))
}

// claim leases the messages that are first in their topic, and returns those that
// no other worker took first. It postpones the others.
func (b *Box) claim(ctx context.Context, due []*Message) (claimed []*Message, err error) {
	slices.SortFunc(due, func(a, b *Message) int { return cmp.Compare(a.seq, b.seq) }) // so that workers cannot deadlock
	err = b.db.Write(ctx, func(tx database.Tx) error {
		b.lockForPostponing(tx, due)
		for _, m := range due {
			if m.behind != 0 {
				b.postpone(tx, m)
				continue
			}
			changed, err := tx.Exec(ctx, b.sql(`UPDATE outbox SET attempts = attempts + 1, due_at = now_ms() + $3`+mine), m.seq, m.attempts, lease.Milliseconds())
			if err != nil {
				return err
			}
			m.attempts++
			if changed == 1 {
				claimed = append(claimed, m)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return claimed, nil
}

// lockForPostponing locks the messages that others wait behind. Otherwise one could be removed
// while the next is being postponed, and neither transaction would see the other's change.
// It locks the due ones too, all in order, so that workers cannot deadlock.
func (b *Box) lockForPostponing(tx database.Tx, due []*Message) {
	var rows []int64
	for _, m := range due {
		if m.behind != 0 {
			rows = append(rows, m.behind)
		}
	}
	if len(rows) == 0 || !b.db.IsShared() {
		return
	}
	for _, m := range due {
		rows = append(rows, m.seq)
	}
	tx.Queue(b.sql(`SELECT 1 FROM outbox WHERE seq = ANY($1) ORDER BY seq FOR UPDATE`), rows)
}

// postpone keeps a message from being read again and again while an earlier one of
// its topic waits. It is due with that one's next retry or its expiry, or in a
// second if that one is not waiting for a retry. [Box.remove] ends the wait sooner.
func (b *Box) postpone(tx database.Tx, m *Message) {
	tx.Queue(b.sql(`UPDATE outbox SET due_at = coalesce((
		SELECT CASE
			WHEN e.problem = '' OR e.due_at <= now_ms() THEN now_ms() + 1000
			WHEN e.expires_at < e.due_at THEN e.expires_at
			ELSE e.due_at
		END FROM outbox e WHERE e.seq = $3 AND e.failed = FALSE), now_ms())`+mine), m.seq, m.attempts, m.behind)
}

func (b *Box) renew(ctx context.Context, m *Message) error {
	_, err := b.exec(ctx, `UPDATE outbox SET due_at = now_ms() + $3`+mine, m.seq, m.attempts, lease.Milliseconds())
	return err
}

// finish deletes a delivered message, and puts any other off or fails it.
func (b *Box) finish(ctx context.Context, m *Message, failure error) error {
	if failure == nil {
		return b.remove(ctx, m, `DELETE FROM outbox WHERE seq = $1`, m.seq)
	}
	problem := strings.ToValidUTF8(strings.ReplaceAll(fmt.Sprintf("%.300s", failure), "\x00", ""), "")
	channel := b.channels[m.Channel]
	pause, again := channel.nextAttempt(m, failure)
	if !again {
		pause = 0
	}
	change, args := `UPDATE outbox SET due_at = now_ms() + $3, failed = $4, problem = $5`, []any{m.seq, m.attempts, pause.Milliseconds(), !again, problem}
	if channel.CauseOf != nil {
		change, args = change+`, cause = $6`, append(args, channel.CauseOf(failure))
	}
	if !again {
		return b.remove(ctx, m, change+mine, args...)
	}
	_, err := b.exec(ctx, change+mine, args...)
	return err
}

// remove runs a statement that takes a message out of its topic's line, and makes the next one due if it was postponed.
func (b *Box) remove(ctx context.Context, m *Message, statement string, args ...any) error {
	return b.db.Write(ctx, func(tx database.Tx) error {
		tx.Queue(b.sql(statement), args...)
		tx.Queue(b.sql(`UPDATE outbox SET due_at = now_ms()
			WHERE seq = (SELECT seq FROM outbox WHERE topic = $1 AND channel = $2 AND seq > $3 AND failed = FALSE ORDER BY topic, channel, seq LIMIT 1)
			AND attempts = 0 AND created_at <= now_ms() AND due_at > now_ms()`), m.Topic, m.Channel, m.seq)
		return nil
	})
}
