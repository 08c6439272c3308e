// Package customers is a business's own book of customers.
//
// A customer is the bookings that share a phone, else an email, else a name. The bookings keep their own
// contacts, and the book is derived from them. A confirm only notes whose the booking is. Names and search
// terms are brought up to date when the business next opens its book, but are erased at once.
package customers

import (
	"context"
	"embed"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/words"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/ids"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/store"
)

//go:embed migrations
var migrations embed.FS

// Book is the customers of every business. It changes a business's rows only under that business's lock.
type Book struct {
	DB    *database.DB
	Store *store.Store

	repairedAt time.Time
}

// Migrate makes the package's tables. The bookings' tables are there already.
func Migrate(ctx context.Context, db *database.DB) error {
	return db.Migrate(ctx, "customers", migrations)
}

// Record runs in the transaction of each change to a booking. For a new one, before is empty.
func Record(tx database.Tx, before, after *booking.Booking, _ time.Time) {
	oldKey, newKey := keyOfBooking(before), keyOfBooking(after)
	if oldKey == newKey && proto.Equal(before.Contact, after.Contact) {
		return
	}
	if oldKey != "" {
		removeVisit(tx, oldKey, before.ID)
	}
	if newKey != "" {
		addVisit(tx, after.Business(), newKey, after.ID)
	}
	if oldKey != "" && newKey != "" {
		carryNote(tx, oldKey, newKey)
	}
	if oldKey != "" {
		resetCustomer(tx, oldKey)
	}
}

// Forget runs in the transaction that erases a booking's contact, where [Record] does not.
func Forget(tx database.Tx, b *booking.Booking) {
	if key := keyOfBooking(b); key != "" {
		removeVisit(tx, key, b.ID)
		resetCustomer(tx, key)
	}
}

// keyOfBooking is empty for a booking that has no contact, or was never confirmed.
func keyOfBooking(b *booking.Booking) string {
	if b.Contact == nil || b.ConfirmedAt == nil {
		return ""
	}
	return keyOf(b.Business(), b.Contact)
}

// keyOf is the same for all the contacts that are one customer of a business.
func keyOf(business string, contact *marketv1.Contact) string {
	switch {
	case contact.GetPhone() != "":
		return business + "/" + contact.GetPhone()
	case contact.GetEmail() != "":
		return business + "/email/" + strings.ToLower(contact.GetEmail())
	default:
		return business + "/name/" + words.Fold(contact.GetName())
	}
}

func addVisit(tx database.Tx, business, key, id string) {
	tx.Queue(`INSERT INTO customer_visits (customer, booking, business) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, key, id, business)
}

func removeVisit(tx database.Tx, key, id string) {
	tx.Queue(`DELETE FROM customer_visits WHERE customer = $1 AND booking = $2`, key, id)
}

// hasNoVisits is a condition on the customer whose key is $1.
const hasNoVisits = `NOT EXISTS (SELECT 1 FROM customer_visits WHERE customer = $1)`

// carryNote keeps the note of a customer whose only booking has been corrected to another contact.
func carryNote(tx database.Tx, oldKey, newKey string) {
	tx.Queue(`INSERT INTO customers (key, id, business, note)
		SELECT $2, $3, business, note FROM customers WHERE key = $1 AND note <> '' AND `+hasNoVisits+`
		ON CONFLICT (key) DO UPDATE SET note = CASE customers.note WHEN '' THEN excluded.note ELSE customers.note || $4 || excluded.note END`,
		oldKey, newKey, ids.New(), "\n")
}

// resetCustomer drops what was derived from a customer's bookings, to be derived again from those
// that remain. If none remains, the customer goes, and the note too.
func resetCustomer(tx database.Tx, key string) {
	tx.Queue(`DELETE FROM customer_terms WHERE customer = $1`, key)
	tx.Queue(`DELETE FROM customers WHERE key = $1 AND `+hasNoVisits, key)
	tx.Queue(`UPDATE customers SET name = '', email = '', other_names = '', position = '' WHERE key = $1`, key)
	tx.Queue(`UPDATE customer_visits SET in_index = FALSE
		WHERE customer = $1 AND booking = (SELECT min(booking) FROM customer_visits WHERE customer = $1)`, key)
}
