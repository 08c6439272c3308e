package customers

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// record is a row of the table of customers.
type record struct {
	*ledgerv1.Customer
	key, business, position string
}

const selectRecords = `SELECT key, business, position, id, name, phone, email, other_names, note,
	EXISTS (SELECT 1 FROM blocked_phones p WHERE p.business = c.business AND p.phone = c.phone) FROM customers c WHERE `

func scanRecord(row database.Row) (record, error) {
	r := record{Customer: &ledgerv1.Customer{}}
	var otherNames string
	err := row.Scan(&r.key, &r.business, &r.position, &r.Id, &r.Name, &r.Phone, &r.Email, &otherNames, &r.Note, &r.Blocked)
	if otherNames != "" {
		r.OtherNames = strings.Split(otherNames, "\n")
	}
	return r, err
}

// find returns one of a business's customers, up to date. Any other is NotFound.
func (b *Book) find(ctx context.Context, business, id string) (record, error) {
	if err := b.catchUp(ctx, business); err != nil {
		return record{}, err
	}
	found, err := database.One(ctx, b.DB, apierror.NotFound, scanRecord, selectRecords+`id = $1`, id)
	if err == nil && found.business != business {
		return record{}, apierror.NotFound
	}
	return found, err
}

// byKeys returns those of some customers who exist, in the order of the keys.
func (b *Book) byKeys(ctx context.Context, keys []string) ([]record, error) {
	records, err := database.All(ctx, b.DB, scanRecord, selectRecords+b.DB.In("key", "$1"), b.DB.List(keys))
	slices.SortFunc(records, func(x, y record) int { return slices.Index(keys, x.key) - slices.Index(keys, y.key) })
	return records, err
}

// list returns the customers that follow a position, by name. next is empty if they are the last.
func (b *Book) list(ctx context.Context, business, after string, size int) (records []record, next string, err error) {
	if err := b.catchUp(ctx, business); err != nil {
		return nil, "", err
	}
	records, err = database.All(ctx, b.DB, scanRecord,
		selectRecords+`business = $1 AND position > $2 ORDER BY position LIMIT `+strconv.Itoa(size+1), business, after)
	if len(records) > size {
		records, next = records[:size], records[size-1].position
	}
	return records, next, err
}

// search returns the first customers that match, and whether there may be more.
// It reads no further into the index than it needs to fill the limit.
func (b *Book) search(ctx context.Context, business string, q query, limit int) (records []record, more bool, err error) {
	if err := b.catchUp(ctx, business); err != nil {
		return nil, false, err
	}
	rows := 2*limit + 1 // a customer may match by several terms
	var keys []string
	for _, prefix := range q.prefixes {
		matches, err := b.match(ctx, business, prefix, q.words, rows)
		if err != nil {
			return nil, false, err
		}
		keys = appendNew(keys, matches)
		more = len(keys) > limit || len(matches) == rows
		if more {
			break
		}
	}
	records, err = b.byKeys(ctx, keys[:min(len(keys), limit)])
	return records, more, err
}

// match gives a key for each of the first terms that have a prefix and all the words.
func (b *Book) match(ctx context.Context, business, prefix string, words []string, limit int) ([]string, error) {
	var statement strings.Builder
	statement.WriteString(`SELECT customer FROM customer_terms WHERE business = $1 AND term >= $2 AND term < $3`)
	args := []any{business, prefix, prefix + string(unicode.MaxRune)}
	for _, word := range words {
		args = append(args, "% "+word+"%") // a word has only letters and digits
		statement.WriteString(` AND words LIKE $` + strconv.Itoa(len(args)))
	}
	statement.WriteString(` ORDER BY term, words, customer LIMIT ` + strconv.Itoa(limit))
	return database.All(ctx, b.DB, database.Column[string], statement.String(), args...)
}

func appendNew(keys, more []string) []string {
	for _, key := range more {
		if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

// withCounts gives each customer the figures of their visits, as they are now.
func (b *Book) withCounts(ctx context.Context, records ...record) ([]*ledgerv1.Customer, error) {
	customers, keys, byKey := make([]*ledgerv1.Customer, len(records)), make([]string, len(records)), map[string]*ledgerv1.Customer{}
	for i, r := range records {
		customers[i], keys[i], byKey[r.key] = r.Customer, r.key, r.Customer
	}
	return customers, b.DB.Query(ctx, func(row database.Row) error {
		var key string
		var v visit
		if err := row.Scan(&key, &v.start, &v.isOver, &v.isLive, &v.isNoShow); err != nil {
			return err
		}
		v.countFor(byKey[key])
		return nil
	}, `SELECT customer, starts_at, busy_until <= $2, live, no_show FROM customer_visits JOIN bookings ON id = booking WHERE `+b.DB.In("customer", "$1"),
		b.DB.List(keys), time.Now().Unix())
}

// visit is as much of a booking as a customer's figures need.
type visit struct {
	start                    int64
	isOver, isLive, isNoShow bool
}

func (v visit) countFor(customer *ledgerv1.Customer) {
	switch {
	case v.isNoShow:
		customer.NoShows++
	case !v.isLive:
		customer.Cancelled++
	case v.isOver:
		customer.Visits++
		customer.LastVisit = max(customer.GetLastVisit(), v.start)
	case customer.GetNextVisit() == 0 || v.start < customer.GetNextVisit():
		customer.NextVisit = v.start
	}
}

// bookingsOf lists the ids of a customer's bookings, from the latest start.
func (b *Book) bookingsOf(ctx context.Context, key string) ([]string, error) {
	return database.All(ctx, b.DB, database.Column[string],
		`SELECT id FROM customer_visits JOIN bookings ON id = booking WHERE customer = $1 ORDER BY starts_at DESC, id DESC`, key)
}
