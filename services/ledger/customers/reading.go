package customers

import (
	"context"
	"slices"
	"strconv"
	"strings"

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
