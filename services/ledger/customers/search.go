package customers

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/intenthub/intenthub/internal/platform/database"
)

// search returns the first customers that match, and whether there may be more.
// It reads no further into the index than it needs to fill the limit.
func (b *Book) search(ctx context.Context, business string, q query, limit int) (records []record, more bool, err error) {
	if err := b.catchUp(ctx, business); err != nil {
		return nil, false, err
	}
	if q.isEitherEnough {
		rarer, err := b.rarer(ctx, business, q.prefixes[0], q.prefixes[1])
		if err != nil {
			return nil, false, err
		}
		q.prefixes = []string{rarer}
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

// rarer is the prefix with fewer terms, as far as the first few tell.
func (b *Book) rarer(ctx context.Context, business, first, second string) (string, error) {
	isFirst, err := database.One(ctx, b.DB, nil, database.Column[bool], `SELECT
		(SELECT count(*) FROM (SELECT 1 FROM customer_terms WHERE business = $1 AND term >= $2 AND term < $3 ORDER BY term LIMIT 128) one) <=
		(SELECT count(*) FROM (SELECT 1 FROM customer_terms WHERE business = $1 AND term >= $4 AND term < $5 ORDER BY term LIMIT 128) other)`,
		business, first, endOf(first), second, endOf(second))
	if isFirst {
		return first, err
	}
	return second, err
}

// endOf sorts after every term that has a prefix.
func endOf(prefix string) string { return prefix + string(unicode.MaxRune) }

// match gives a key for each of the first terms that have a prefix and all the words.
func (b *Book) match(ctx context.Context, business, prefix string, words []string, limit int) ([]string, error) {
	var statement strings.Builder
	statement.WriteString(`SELECT customer FROM customer_terms WHERE business = $1 AND term >= $2 AND term < $3`)
	args := []any{business, prefix, endOf(prefix)}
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
