package customers

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/intenthub/intenthub/internal/domain/words"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/ids"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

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
	tx.Queue(`UPDATE customer_visits SET in_index = TRUE WHERE NOT in_index AND `+b.DB.In("customer", "$1"), b.DB.List(keys))
	tx.Queue(`DELETE FROM customer_terms WHERE `+b.DB.In("customer", "$1"), b.DB.List(keys))
	var rows []termRow
	for _, key := range keys {
		own := moveMisfiled(tx, business, key, contacts[key])
		if len(own) == 0 {
			resetCustomer(tx, key)
			continue
		}
		if known[key] == "" {
			known[key] = ids.New()
		}
		p := profileOf(own)
		saveProfile(tx, business, key, known[key], p)
		for _, t := range p.terms() {
			rows = append(rows, termRow{t, key})
		}
	}
	saveTerms(tx, business, rows)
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
}

// termRow is a term of one customer.
type termRow struct {
	term
	key string
}

// saveTerms inserts in the order of the index, so that it visits each page once.
func saveTerms(tx database.Tx, business string, rows []termRow) {
	slices.SortFunc(rows, func(a, b termRow) int {
		return cmp.Or(strings.Compare(a.text, b.text), strings.Compare(a.words, b.words), strings.Compare(a.key, b.key))
	})
	for _, row := range slices.Compact(rows) {
		tx.Queue(`INSERT INTO customer_terms (business, term, words, customer) VALUES ($1, $2, $3, $4)`, business, row.text, row.words, row.key)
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
		err := row.Scan(&given.booking, &given.Name, &given.Phone, &given.Email, &given.bookedAt, &given.start, &given.isEntered, &given.isProven, &given.isCancelled)
		byBooking[given.booking] = given
		return err
	}, `SELECT id, name, phone, email, coalesce(confirmed_at, 0), starts_at, source <> 'market', trust = 'proven', NOT live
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
