// Package store keeps waits, in SQLite or PostgreSQL.
package store

import (
	"context"
	"embed"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/place"
	"github.com/intenthub/intenthub/internal/platform/database"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

//go:embed migrations
var migrations embed.FS

// Store is the table of waits.
type Store struct{ db *database.DB }

// Open migrates the table.
func Open(ctx context.Context, db *database.DB) (*Store, error) {
	return &Store{db: db}, db.Migrate(ctx, "waiting", migrations)
}

// selectWaits reads the columns that scanWait takes.
const selectWaits = `SELECT id, secret, email_key, session, conversation, near_lat, near_lon,
	name, phone, email, channel, status, created_at, proven_at, ends_at, town, place FROM waits `

func scanWait(row database.Row) (*Wait, error) {
	w := &Wait{Conversation: &marketv1.Conversation{}, Contact: &marketv1.Contact{}}
	var conversation []byte
	var email string
	var near place.Point
	err := row.Scan(&w.ID, &w.Secret, &w.EmailKey, &w.Session, &conversation, &near.Lat, &near.Lon,
		&w.Contact.Name, &w.Contact.Phone, &email, &w.Channel, &w.Status, &w.CreatedAt, &w.ProvenAt, &w.EndsAt, &w.town, &w.place)
	if err != nil {
		return nil, err
	}
	if email != "" {
		w.Contact.Email = &email
	}
	if err := proto.Unmarshal(conversation, w.Conversation); err != nil {
		return nil, err
	}
	if near.IsKnown() {
		w.Intent().Near = &marketv1.Point{Lat: &near.Lat, Lon: &near.Lon}
	}
	return w, nil
}

// ByID returns a wait, or nil if there is none.
func (s *Store) ByID(ctx context.Context, id string) (*Wait, error) {
	return database.One(ctx, s.db.Lookups, nil, scanWait, selectWaits+`WHERE id = $1`, id)
}

// OfSession lists a session's waits, oldest first.
func (s *Store) OfSession(ctx context.Context, session string) ([]*Wait, error) {
	return database.All(ctx, s.db.Lookups, scanWait, selectWaits+`WHERE session = $1 ORDER BY created_at, id`, session)
}

// Insert queues a new wait's row, and checks no limit. The market places it on the map.
func Insert(tx database.Tx, w *Wait, in *market.Market) error {
	stored := proto.CloneOf(w.Conversation)
	stored.Intent.Near = nil
	conversation, err := proto.Marshal(stored)
	if err != nil {
		return err
	}
	near := w.Intent().GetNear()
	town, where := keysOf(w.Intent(), in)
	tx.Queue(`INSERT INTO waits (id, secret, email_key, session, conversation, name, phone, email, channel, status,
			trade, town, place, first_day, last_day, created_at, proven_at, ends_at, near_lat, near_lon)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20)`,
		w.ID, w.Secret, w.EmailKey, w.Session, conversation, w.Contact.GetName(), w.Contact.GetPhone(), w.Contact.GetEmail(),
		string(w.Channel), string(w.Status), w.Intent().GetTrade(), town, where, w.Intent().GetDate(), w.LastDay(),
		w.CreatedAt, w.ProvenAt, w.EndsAt, near.GetLat(), near.GetLon())
	return nil
}
