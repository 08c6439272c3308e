package store

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
)

// isQueued is true of a wait that may be made an offer.
const isQueued = `status = 'waiting' AND ends_at > now_ms()`

// HasStanding reports whether anyone waits, with an offer or without.
func (s *Store) HasStanding(ctx context.Context) (bool, error) {
	found, err := database.All(ctx, s.db, database.Column[string], `SELECT id FROM waits WHERE status IN ('waiting', 'offered') AND ends_at > now_ms() LIMIT 1`)
	return len(found) > 0, err
}

// QueuedAfter lists some of the waits that may be made an offer, in order of id.
func (s *Store) QueuedAfter(ctx context.Context, id string, limit int) ([]*Wait, error) {
	// The expression keeps the database to the order of ids, rather than sorting every wait for each page.
	return database.All(ctx, s.db, scanWait, selectWaits+`WHERE id > $1 AND status || '' = 'waiting' AND ends_at > now_ms() ORDER BY id LIMIT $2`, id, limit)
}

// Unsearched lists some of the waits that have joined the queue, or come back to it, since the market was last searched for them.
func (s *Store) Unsearched(ctx context.Context, limit int) ([]*Wait, error) {
	return database.All(ctx, s.db, scanWait, selectWaits+`WHERE id IN (
		SELECT id FROM waits WHERE status = 'waiting' AND unsearched_since IS NOT NULL ORDER BY proven_at LIMIT $1)`, limit)
}

// MarkSearched records a search for some waits that began at a time. It leaves those that have come back since.
func (s *Store) MarkSearched(ctx context.Context, ids []string, began time.Time) error {
	return s.update(ctx, `SET unsearched_since = NULL WHERE `+s.db.In("id", "$1")+` AND unsearched_since <= $2`, s.db.List(ids), began.UnixMilli())
}

// NextOffer is the number of a wait's next offer, or zero if it may not be made one now.
func (s *Store) NextOffer(ctx context.Context, id string) (int32, error) {
	return database.One(ctx, s.db, nil, database.Column[int32], `SELECT settled_offers + 1 FROM waits WHERE id = $1 AND `+isQueued, id)
}

// Statuses gives the stored status of each of some waits that still exists.
func (s *Store) Statuses(ctx context.Context, ids []string) (map[string]Status, error) {
	statuses := map[string]Status{}
	err := s.db.Query(ctx, func(row database.Row) error {
		var id, status string
		err := row.Scan(&id, &status)
		statuses[id] = Status(status)
		return err
	}, `SELECT id, status FROM waits WHERE `+s.db.In("id", "$1"), s.db.List(ids))
	return statuses, err
}

// MarkOffered records that a wait's offer is held, unless that offer has been settled already.
func (s *Store) MarkOffered(ctx context.Context, id string, number int32) error {
	return s.update(ctx, `SET status = 'offered' WHERE id = $1 AND status = 'waiting' AND settled_offers < $2`, id, number)
}

// SettleOffer gives a standing wait the status that follows from an offer's outcome. Repeating it changes nothing.
func (s *Store) SettleOffer(ctx context.Context, id string, number int32, next Status) error {
	const unsettled = ` WHERE id = $1 AND status IN ('waiting', 'offered') AND settled_offers < $2`
	column := "ends_at"
	if next.IsOpen() {
		column = "unsearched_since"
	}
	return s.update(ctx, `SET settled_offers = $2, status = $3, `+column+` = $4`+unsettled, id, number, string(next), time.Now().UnixMilli())
}

func (s *Store) update(ctx context.Context, clauses string, args ...any) error {
	return s.db.Write(ctx, func(tx database.Tx) error {
		tx.Queue(`UPDATE waits `+clauses, args...)
		return nil
	})
}
