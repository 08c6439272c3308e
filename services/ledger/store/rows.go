package store

import (
	"cmp"
	"context"
	"errors"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/money"
	"github.com/intenthub/intenthub/internal/platform/database"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

const (
	selectBookings = `SELECT id, session, secret, client, lease, status, source, no_show, pending, ref, sequence, replacements, b.starts_at, busy_until,
		created_at, expires_at, confirmed_at, released_at, bid, later_bid, conversation, name, phone, email, note, address, trust, network, erasure_waits,
		cancelled_by, cancel_reason, last_change, mail_refused, text_refused,
		service, service_name, staff, staff_name, items.starts_at, ends_at, price, now_ms()
		FROM bookings b JOIN items ON booking = id WHERE `

	// stateColumns are those that a booking's life can change, in the order of stateValues.
	stateColumns = `client, status, live, no_show, pending, sequence, confirmed_at, released_at, later_bid, name, phone, email, note, address, trust, network, erasure_waits,
		cancelled_by, cancel_reason, last_change, mail_refused, text_refused`
	stateParameters = `$2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22, $23`

	updateState   = `UPDATE bookings SET (` + stateColumns + `) = (` + stateParameters + `) WHERE id = $1`
	insertBooking = `INSERT INTO bookings (id, ` + stateColumns + `,
		session, secret, lease, source, ref, replacements, business, starts_at, busy_until, created_at, expires_at, bid, conversation)
		VALUES ($1, ` + stateParameters + `, $24, $25, $26, $27, $28, $29, $30, $31, $32, $33, $34, $35, $36)`
)

// The orders in which bookings are read. Each keeps a booking's items together.
const (
	byItem  = ` ORDER BY position`
	byAge   = ` ORDER BY created_at, id, position`
	byStart = ` ORDER BY b.starts_at, id, position`
)

// readBookings returns the bookings that meet a condition, which ends with an
// order, as they are stored. If there are any, it also returns the database's time.
func readBookings(ctx context.Context, q database.Querier, condition string, args ...any) (found []*booking.Booking, now time.Time, err error) {
	var items []*marketv1.Item // of the last booking
	var nowMs int64
	err = q.Query(ctx, func(row database.Row) error {
		b, item, err := scanBooking(row, &nowMs)
		if err != nil {
			return err
		}
		if len(found) == 0 || found[len(found)-1].ID != b.ID {
			found, items = append(found, b), nil
		}
		items = append(items, item)
		market.SetItems(found[len(found)-1].Bid, items)
		return nil
	}, selectBookings+condition, args...)
	if err != nil {
		return nil, now, err
	}
	return found, time.UnixMilli(nowMs), nil
}

func scanBooking(row database.Row, now *int64) (*booking.Booking, *marketv1.Item, error) {
	b, item := &booking.Booking{Bid: &marketv1.Bid{}, Conversation: &marketv1.Conversation{}}, &marketv1.Item{}
	var bid, conversation, note, address, reason []byte
	var name, phone, email, price string
	err := row.Scan(&b.ID, &b.Session, &b.Secret, &b.Client, &b.Lease, (*string)(&b.Status), (*string)(&b.Source), &b.NoShow, (*string)(&b.Pending),
		&b.Ref, &b.Sequence, &b.Replacements, &b.Span.Start, &b.Span.End, &b.CreatedAt, &b.ExpiresAt, &b.ConfirmedAt, &b.ReleasedAt,
		&bid, &b.LaterBid, &conversation, &name, &phone, &email, &note, &address, (*string)(&b.Trust), &b.Network, &b.ErasureWaits,
		(*string)(&b.CancelledBy), &reason, (*string)(&b.LastChange), &b.MailRefused, &b.TextRefused,
		&item.Service, &item.ServiceName, &item.Staff, &item.StaffName, &item.Start, &item.End, &price, now)
	if err != nil {
		return nil, nil, err
	}
	b.Lease, b.Note, b.Address, b.CancelReason = cmp.Or(b.Lease, b.ID), string(note), string(address), string(reason)
	if name != "" {
		b.Contact = &marketv1.Contact{Name: name, Phone: phone}
	}
	if email != "" {
		b.Contact.Email = &email
	}
	if price != "" {
		item.Price = &marketv1.Money{Amount: price, Currency: money.Currency}
	}
	return b, item, errors.Join(proto.Unmarshal(bid, b.Bid), proto.Unmarshal(conversation, b.Conversation))
}

// stateValues are the booking's id and its state columns.
func stateValues(b *booking.Booking) []any {
	return []any{
		b.ID, b.Client, string(b.Status), b.IsLive(), b.NoShow, string(b.Pending), b.Sequence, b.ConfirmedAt, b.ReleasedAt, b.LaterBid,
		b.Contact.GetName(), b.Contact.GetPhone(), b.Contact.GetEmail(), []byte(b.Note), []byte(b.Address), string(b.Trust), b.Network, b.ErasureWaits,
		string(b.CancelledBy), []byte(b.CancelReason), string(b.LastChange), b.MailRefused, b.TextRefused,
	}
}

// encodeBid leaves out what the items say.
func encodeBid(bid *marketv1.Bid) ([]byte, error) {
	rest := proto.CloneOf(bid)
	market.SetItems(rest, nil)
	return proto.MarshalOptions{}.MarshalAppend([]byte{}, rest)
}

func insert(tx database.Tx, b *booking.Booking) error {
	bid, err := encodeBid(b.Bid)
	if err != nil {
		return err
	}
	conversation, err := proto.MarshalOptions{}.MarshalAppend([]byte{}, b.Conversation)
	if err != nil {
		return err
	}
	tx.Queue(insertBooking, append(stateValues(b), b.Session, b.Secret, b.Lease, string(b.Source), b.Ref, b.Replacements,
		b.Business(), b.Span.Start, b.Span.End, b.CreatedAt, b.ExpiresAt, bid, conversation)...)
	insertItems(tx, b)
	return nil
}

func insertItems(tx database.Tx, b *booking.Booking) {
	for position, item := range market.Items(b.Bid) {
		tx.Queue(`INSERT INTO items (booking, position, service, service_name, staff, staff_name, starts_at, ends_at, price) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
			b.ID, position, item.GetService(), item.GetServiceName(), item.GetStaff(), item.GetStaffName(), item.GetStart(), item.GetEnd(), item.GetPrice().GetAmount())
	}
}

// updatePlace stores a booking's new time and people.
func updatePlace(tx database.Tx, b *booking.Booking) error {
	bid, err := encodeBid(b.Bid)
	if err != nil {
		return err
	}
	tx.Queue(`UPDATE bookings SET starts_at = $2, busy_until = $3, bid = $4 WHERE id = $1`, b.ID, b.Span.Start, b.Span.End, bid)
	tx.Queue(`DELETE FROM items WHERE booking = $1`, b.ID)
	insertItems(tx, b)
	return nil
}
