package customers

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/intenthub/intenthub/internal/domain/words"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/ids"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

const (
	// indexBatch is how many customers one write indexes, so that a booking never waits long.
	indexBatch = 50
	// longBacklog is more visits than an owner should wait for.
	longBacklog = 2000
)

// IndexBacklogs indexes the businesses that have many visits waiting, as after an upgrade or an import.
func (b *Book) IndexBacklogs(ctx context.Context) error {
	businesses, err := database.All(ctx, b.DB, database.Column[string],
		`SELECT business FROM customer_visits WHERE NOT in_index GROUP BY business HAVING count(*) >= $1`, longBacklog)
	if err != nil {
		return err
	}
	for _, business := range businesses {
		if err := b.catchUp(ctx, business); err != nil {
			return err
		}
	}
	return nil
}

// catchUp indexes the customers of a business whose bookings have changed. If ctx ends, what is done stays done.
func (b *Book) catchUp(ctx context.Context, business string) error {
	for {
		keys, err := database.All(ctx, b.DB, database.Column[string],
			`SELECT customer FROM customer_visits WHERE business = $1 AND NOT in_index LIMIT `+strconv.Itoa(indexBatch), business)
		if err != nil || len(keys) == 0 {
			return err
		}
		slices.Sort(keys)
		keys = slices.Compact(keys)
		err = b.Store.Locked(ctx, business, func(tx database.Tx) error { return b.index(ctx, tx, business, keys) })
		if err != nil {
			return err
		}
	}
}

// index derives some customers from their bookings.
func (b *Book) index(ctx context.Context, tx database.Tx, business string, keys []string) error {
	contacts, err := b.contactsOf(ctx, tx, keys)
	if err != nil {
		return err
	}
	known, err := b.idsOf(ctx, tx, keys)
	if err != nil {
		return err
	}
	for _, key := range keys {
		tx.Queue(`UPDATE customer_visits SET in_index = TRUE WHERE customer = $1`, key)
	}
	for _, key := range keys {
		own := moveMisfiled(tx, business, key, contacts[key])
		if len(own) == 0 {
			resetCustomer(tx, key)
			continue
		}
		if known[key] == "" {
			known[key] = ids.New()
		}
		saveProfile(tx, business, key, known[key], profileOf(own))
	}
	return nil
}

// moveMisfiled returns the contacts that have a key, and gives any others to their own customers.
// Those come from an older release, which did not know the keys.
func moveMisfiled(tx database.Tx, business, key string, contacts []givenContact) (own []givenContact) {
	for _, given := range contacts {
		switch right := keyOf(business, given.Contact); {
		case given.GetName() == "":
			removeVisit(tx, key, given.booking)
		case right != key:
			removeVisit(tx, key, given.booking)
			addVisit(tx, business, right, given.booking)
		default:
			own = append(own, given)
		}
	}
	return own
}

func saveProfile(tx database.Tx, business, key, id string, p profile) {
	tx.Queue(`INSERT INTO customers (key, id, business, name, phone, email, other_names, position) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
		ON CONFLICT (key) DO UPDATE SET name = $4, phone = $5, email = $6, other_names = $7, position = $8`,
		key, id, business, p.name, p.phone, p.email, strings.Join(p.otherNames, "\n"), words.Fold(p.name)+" "+id)
	tx.Queue(`DELETE FROM customer_terms WHERE customer = $1`, key)
	for _, t := range p.terms() {
		tx.Queue(`INSERT INTO customer_terms (business, term, words, customer) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`, business, t.text, t.words, key)
	}
}

// contactsOf reads the contacts of some customers' bookings, by key. One that is erased, or whose booking is gone, has no name.
func (b *Book) contactsOf(ctx context.Context, q database.Querier, keys []string) (map[string][]givenContact, error) {
	visits, err := b.visitsOf(ctx, q, keys)
	if err != nil {
		return nil, err
	}
	byBooking := map[string]givenContact{}
	err = q.Query(ctx, func(row database.Row) error {
		given := givenContact{Contact: &marketv1.Contact{}}
		err := row.Scan(&given.booking, &given.Name, &given.Phone, &given.Email, &given.bookedAt, &given.start, &given.isTrusted)
		byBooking[given.booking] = given
		return err
	}, `SELECT id, name, phone, email, coalesce(confirmed_at, 0), starts_at, source <> 'market' OR trust = 'proven'
		FROM bookings WHERE `+b.DB.In("id", "$1"), b.DB.List(bookingIDs(visits)))
	contacts := map[string][]givenContact{}
	for _, v := range visits {
		given := byBooking[v.booking]
		given.booking = v.booking
		contacts[v.key] = append(contacts[v.key], given)
	}
	return contacts, err
}

// idsOf gives the ids of those customers who have one, by key.
func (b *Book) idsOf(ctx context.Context, q database.Querier, keys []string) (map[string]string, error) {
	known := map[string]string{}
	return known, q.Query(ctx, func(row database.Row) error {
		var key, id string
		err := row.Scan(&key, &id)
		known[key] = id
		return err
	}, `SELECT key, id FROM customers WHERE `+b.DB.In("key", "$1"), b.DB.List(keys))
}
