package store

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
)

// TextPurpose is what a text is for. Its value is how much the text adds to the day's count of codes.
type TextPurpose int64

// The purposes.
const (
	NoticeText TextPurpose = 0
	CodeText   TextPurpose = 1
)

// CountText adds a text to its day's count, unless that would pass the limit, or half of it for codes. A day is UTC's.
func (s *Store) CountText(ctx context.Context, at time.Time, purpose TextPurpose, limit int) (counted bool, err error) {
	day := utcDay(at)
	mostCodes := limit
	if purpose == CodeText {
		mostCodes = limit / 2
	}
	err = s.db.Write(ctx, func(tx database.Tx) error {
		tx.Queue(`INSERT INTO text_counts (day, texts, codes) VALUES ($1, 0, 0) ON CONFLICT (day) DO NOTHING`, day)
		changed, err := tx.Exec(ctx, `UPDATE text_counts SET texts = texts + 1, codes = codes + $2
			WHERE day = $1 AND texts < $3 AND codes < $4`, day, int64(purpose), limit, mostCodes)
		counted = changed == 1
		return err
	})
	return counted, err
}

// UncountText takes back a text that [Store.CountText] counted and that was not sent.
func (s *Store) UncountText(ctx context.Context, at time.Time, purpose TextPurpose) error {
	return s.db.Write(ctx, func(tx database.Tx) error {
		tx.Queue(`UPDATE text_counts SET texts = texts - 1, codes = codes - $2 WHERE day = $1`, utcDay(at), int64(purpose))
		return nil
	})
}

// TextsSent is a day's count.
func (s *Store) TextsSent(ctx context.Context, at time.Time) (int64, error) {
	return database.One(ctx, s.db, nil, database.Column[int64], `SELECT texts FROM text_counts WHERE day = $1`, utcDay(at))
}

func utcDay(at time.Time) string { return at.UTC().Format(time.DateOnly) }
