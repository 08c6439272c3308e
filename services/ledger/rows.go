package ledger

import (
	"context"
	"errors"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/database"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

const (
	selectHolds = `SELECT id, session, secret, client, status, pending, ref, sequence, starts_at, busy_until, created_at, expires_at,
		confirmed_at, released_at, bid, later_bid, conversation, name, phone, email, note, now_ms() FROM holds WHERE `

	insertHold = `INSERT INTO holds (id, session, secret, client, status, pending, ref, business, service, staff, starts_at, busy_until,
		created_at, expires_at, bid, conversation, name, phone, email)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, '', '', '')`

	updateHold = `UPDATE holds SET status = $2, pending = $3, sequence = $4, staff = $5, starts_at = $6, busy_until = $7,
		confirmed_at = $8, released_at = $9, bid = $10, later_bid = $11, name = $12, phone = $13, email = $14, note = $15 WHERE id = $1`
)

// readHolds returns the holds that meet a condition as they are stored, and the database's time.
func readHolds(ctx context.Context, q database.Querier, condition string, args ...any) ([]*hold, time.Time, error) {
	var now int64
	holds, err := database.All(ctx, q, func(row database.Row) (*hold, error) {
		h := &hold{bid: &marketv1.Bid{}, conversation: &marketv1.Conversation{}}
		var bid, conversation, note []byte
		var name, phone, email string
		err := row.Scan(&h.id, &h.session, &h.secret, &h.client, (*string)(&h.status), (*string)(&h.pending), &h.ref, &h.sequence,
			&h.claim.Start, &h.claim.End, &h.createdAt, &h.expiresAt,
			&h.confirmedAt, &h.releasedAt, &bid, &h.laterBid, &conversation, &name, &phone, &email, &note, &now)
		if err != nil {
			return nil, err
		}
		if phone != "" {
			h.contact, h.note = &marketv1.Contact{Name: name, Phone: phone}, string(note)
		}
		if email != "" {
			h.contact.Email = &email
		}
		return h, errors.Join(proto.Unmarshal(bid, h.bid), proto.Unmarshal(conversation, h.conversation))
	}, selectHolds+condition, args...)
	return holds, time.UnixMilli(now), err
}

func insert(ctx context.Context, tx database.Tx, h *hold) error {
	bid, bidErr := proto.Marshal(h.bid)
	conversation, conversationErr := proto.Marshal(h.conversation)
	if err := errors.Join(bidErr, conversationErr); err != nil {
		return err
	}
	_, err := tx.Exec(ctx, insertHold, h.id, h.session, h.secret, h.client, string(h.status), string(h.pending), h.ref,
		h.bid.GetBusiness(), h.bid.GetService(), h.chair(), h.claim.Start, h.claim.End, h.createdAt, h.expiresAt, bid, conversation)
	return err
}

func update(ctx context.Context, tx database.Tx, h *hold) error {
	bid, err := proto.Marshal(h.bid)
	if err != nil {
		return err
	}
	_, err = tx.Exec(ctx, updateHold, h.id, string(h.status), string(h.pending), h.sequence, h.chair(), h.claim.Start, h.claim.End,
		h.confirmedAt, h.releasedAt, bid, h.laterBid, h.contact.GetName(), h.contact.GetPhone(), h.contact.GetEmail(), []byte(h.note))
	return err
}
