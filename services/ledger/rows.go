package ledger

import (
	"context"
	"errors"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/database"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

const (
	selectHolds = `SELECT id, session, secret, client, status, kind, no_show, pending, ref, sequence, starts_at, busy_until, created_at,
		expires_at, confirmed_at, released_at, bid, later_bid, conversation, name, phone, email, note, now_ms() FROM holds WHERE `

	// changing are the columns that a hold's life can change, in the order of its changingValues.
	changing = `client, status, live, no_show, pending, sequence, staff, starts_at, busy_until, confirmed_at, released_at, bid, later_bid, name, phone, email, note`
	values   = `$2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18`

	updateHold = `UPDATE holds SET (` + changing + `) = (` + values + `) WHERE id = $1`
	insertHold = `INSERT INTO holds (id, ` + changing + `, session, secret, kind, ref, business, service, created_at, expires_at, conversation)
		VALUES ($1, ` + values + `, $19, $20, $21, $22, $23, $24, $25, $26, $27)`
)

// readHolds returns the holds that meet a condition as they are stored, and the database's time.
func readHolds(ctx context.Context, q database.Querier, condition string, args ...any) ([]*hold, time.Time, error) {
	var now int64
	holds, err := database.All(ctx, q, func(row database.Row) (*hold, error) {
		h := &hold{bid: &marketv1.Bid{}, conversation: &marketv1.Conversation{}}
		var bid, conversation, note []byte
		var name, phone, email string
		err := row.Scan(&h.id, &h.session, &h.secret, &h.client, (*string)(&h.status), (*string)(&h.kind), &h.noShow, (*string)(&h.pending), &h.ref, &h.sequence,
			&h.claim.Start, &h.claim.End, &h.createdAt, &h.expiresAt,
			&h.confirmedAt, &h.releasedAt, &bid, &h.laterBid, &conversation, &name, &phone, &email, &note, &now)
		if err != nil {
			return nil, err
		}
		if h.note = string(note); name != "" {
			h.contact = &marketv1.Contact{Name: name, Phone: phone}
		}
		if email != "" {
			h.contact.Email = &email
		}
		return h, errors.Join(proto.Unmarshal(bid, h.bid), proto.Unmarshal(conversation, h.conversation))
	}, selectHolds+condition, args...)
	return holds, time.UnixMilli(now), err
}

// changingValues are the hold's id and its changing columns.
func (h *hold) changingValues() ([]any, error) {
	bid, err := proto.Marshal(h.bid)
	return []any{
		h.id, h.client, string(h.status), h.isLive(), h.noShow, string(h.pending), h.sequence, h.chair(), h.claim.Start, h.claim.End, h.confirmedAt, h.releasedAt,
		bid, h.laterBid, h.contact.GetName(), h.contact.GetPhone(), h.contact.GetEmail(), []byte(h.note),
	}, err
}

func insert(tx database.Tx, h *hold) error {
	args, argsErr := h.changingValues()
	conversation, conversationErr := proto.Marshal(h.conversation)
	tx.Queue(insertHold, append(args, h.session, h.secret, string(h.kind), h.ref, h.bid.GetBusiness(), h.bid.GetService(), h.createdAt, h.expiresAt, conversation)...)
	return errors.Join(argsErr, conversationErr)
}

func update(tx database.Tx, h *hold) error {
	args, err := h.changingValues()
	tx.Queue(updateHold, args...)
	return err
}
