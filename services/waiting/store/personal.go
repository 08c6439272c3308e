package store

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
)

// forgetPerson empties the columns that say who waits, and where they are.
const forgetPerson = `name = '', phone = '', email = '', near_lat = 0, near_lon = 0, place = ''`

// tidyBatch is the most rows that one transaction of Tidy changes, so that no booking waits long for it.
const tidyBatch = 500

// OfContacts lists the waits that have any of some phones or emails, oldest first.
func (s *Store) OfContacts(ctx context.Context, phones, emails []string) ([]*Wait, error) {
	return database.All(ctx, s.db, scanWait, selectWaits+`WHERE `+s.db.In("phone", "$1")+` OR `+s.db.In("email", "$2")+` ORDER BY created_at, id`,
		s.db.List(phones), s.db.List(emails))
}

// Delete removes a wait whole.
func (s *Store) Delete(ctx context.Context, id string) error {
	_, err := s.exec(ctx, `DELETE FROM waits WHERE id = $1`, id)
	return err
}

// Tidy ends the waits that have run out, and forgets the person behind each wait that is over.
// It deletes those whose EndsAt is more than keep ago.
func (s *Store) Tidy(ctx context.Context, keep time.Duration) error {
	const isOver = `status IN ('booked', 'ended')`
	if err := s.inBatches(ctx, `UPDATE waits SET status = 'ended'`, isOpen+` AND ends_at <= now_ms()`); err != nil {
		return err
	}
	if err := s.inBatches(ctx, `UPDATE waits SET `+forgetPerson, isOver+` AND phone <> ''`); err != nil {
		return err
	}
	return s.inBatches(ctx, `DELETE FROM waits`, isOver+` AND ends_at < now_ms() - $1`, keep.Milliseconds())
}

// inBatches makes a change to every row that meets a condition. The change must end that.
func (s *Store) inBatches(ctx context.Context, change, condition string, args ...any) error {
	for {
		batch, err := database.All(ctx, s.db, database.Column[string], `SELECT id FROM waits WHERE `+condition+` LIMIT `+strconv.Itoa(tidyBatch), args...)
		if err != nil || len(batch) == 0 {
			return err
		}
		isInBatch := s.db.In("id", "$"+strconv.Itoa(len(args)+1))
		if _, err := s.exec(ctx, change+` WHERE `+condition+` AND `+isInBatch, append(slices.Clip(args), s.db.List(batch))...); err != nil {
			return err
		}
	}
}
