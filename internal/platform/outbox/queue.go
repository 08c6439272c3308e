package outbox

import (
	"cmp"
	"context"
	"errors"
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
	// keepFailed is how long an operator can still send a failed message again.
	keepFailed = 30 * 24 * time.Hour
	batch      = 64

	// mine matches a message for as long as no other worker has claimed it.
	mine = ` WHERE seq = $1 AND attempts = $2`
)

// due lists messages whose time has come and that are first in their line, but none for the busy receivers.
func (b *Box) due(ctx context.Context, busy []string) ([]*Message, error) {
	query := `SELECT seq, attempts, id, channel, topic, receiver, payload FROM outbox m
		WHERE NOT failed AND ` + b.db.In("channel", "$1") + ` AND due_at <= now_ms() AND NOT (` + b.db.In("receiver", "$2") + `)
		AND (expires_at IS NULL OR expires_at > now_ms())
		AND NOT EXISTS (SELECT 1 FROM outbox e WHERE e.topic = m.topic AND e.channel = m.channel AND e.seq < m.seq AND NOT e.failed
			AND (e.expires_at IS NULL OR e.expires_at > now_ms()))
		ORDER BY due_at LIMIT $3`
	return database.All(ctx, b.db, func(row database.Row) (*Message, error) {
		m := &Message{}
		return m, row.Scan(&m.seq, &m.attempts, &m.ID, &m.Channel, &m.Topic, &m.Receiver, &m.Payload)
	}, b.sql(query), b.channelList(), b.db.List(busy), batch)
}

func (b *Box) channelList() any {
	return b.db.List(slices.AppendSeq([]string{}, maps.Keys(b.channels)))
}

// claim leases the messages, and returns those that no other worker took first.
func (b *Box) claim(ctx context.Context, wanted []*Message) (claimed []*Message, err error) {
	slices.SortFunc(wanted, func(a, b *Message) int { return cmp.Compare(a.seq, b.seq) }) // so that workers cannot deadlock
	err = b.db.Write(ctx, func(tx database.Tx) error {
		for _, m := range wanted {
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

func (b *Box) renew(ctx context.Context, m *Message) error {
	_, err := b.exec(ctx, `UPDATE outbox SET due_at = now_ms() + $3`+mine, m.seq, m.attempts, lease.Milliseconds())
	return err
}

// finish deletes a delivered message, and puts any other off or fails it.
func (b *Box) finish(ctx context.Context, m *Message, failure error) (err error) {
	if failure == nil {
		_, err = b.exec(ctx, `DELETE FROM outbox WHERE seq = $1`, m.seq)
		return err
	}
	pause, again := b.channels[m.Channel].pauseAfter(m.attempts)
	problem := strings.ToValidUTF8(strings.ReplaceAll(fmt.Sprintf("%.300s", failure), "\x00", ""), "")
	_, err = b.exec(ctx, `UPDATE outbox SET due_at = now_ms() + $3, failed = $4, problem = $5`+mine,
		m.seq, m.attempts, pause.Milliseconds(), !again || errors.Is(failure, ErrPermanent), problem)
	return err
}

// tidy fails the expired messages, but drops those of a channel that is not set up. It drops old failures too.
func (b *Box) tidy(ctx context.Context) error {
	_, failErr := b.exec(ctx, `UPDATE outbox SET failed = TRUE WHERE NOT failed AND expires_at <= now_ms() AND `+b.db.In("channel", "$1"), b.channelList())
	_, dropErr := b.exec(ctx, `DELETE FROM outbox WHERE NOT failed AND expires_at <= now_ms() AND NOT (`+b.db.In("channel", "$1")+`)`, b.channelList())
	_, ageErr := b.exec(ctx, `DELETE FROM outbox WHERE failed AND due_at < now_ms() - $1`, keepFailed.Milliseconds())
	return errors.Join(failErr, dropErr, ageErr)
}
