package desk

import (
	"cmp"
	"context"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/database"
)

const defaultLimit = 100

// protoTable is the name of a table of messages of one type, in the order of their arrival.
type protoTable[T proto.Message] string

// add stores a record, unless the table's digests are unique and it has this one.
func (t protoTable[T]) add(ctx context.Context, tx database.Tx, id string, digest []byte, record T) (added bool, err error) {
	encoded, err := proto.Marshal(record)
	if err != nil {
		return false, err
	}
	rows, err := tx.Exec(ctx, `INSERT INTO `+string(t)+` (id, digest, record) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, id, digest, encoded)
	return rows == 1, err
}

// find returns the record with that id or digest. It is nil if there is none.
func (t protoTable[T]) find(ctx context.Context, q database.Querier, column string, value any) (record T, err error) {
	records, err := t.list(ctx, q, `WHERE `+column+` = $1`, value)
	if len(records) > 0 {
		record = records[0]
	}
	return record, err
}

func (t protoTable[T]) latest(ctx context.Context, q database.Querier, limit int32) ([]T, error) {
	return t.list(ctx, q, `ORDER BY seq DESC LIMIT $1`, cmp.Or(limit, defaultLimit))
}

func (t protoTable[T]) list(ctx context.Context, q database.Querier, which string, arg any) ([]T, error) {
	return database.All(ctx, q, func(row database.Row) (record T, err error) {
		encoded, err := database.Column[[]byte](row)
		if err != nil {
			return record, err
		}
		return t.decode(encoded)
	}, `SELECT record FROM `+string(t)+` `+which, arg)
}

func (protoTable[T]) decode(encoded []byte) (record T, err error) {
	record = record.ProtoReflect().Type().New().Interface().(T)
	return record, proto.Unmarshal(encoded, record)
}

// matching returns the records that match and their ids, oldest first.
func (t protoTable[T]) matching(ctx context.Context, q database.Querier, matches func(T) bool) (ids []string, records []T, err error) {
	err = q.Query(ctx, func(row database.Row) error {
		var id string
		var encoded []byte
		if err := row.Scan(&id, &encoded); err != nil {
			return err
		}
		record, err := t.decode(encoded)
		if err != nil {
			return err
		}
		if matches(record) {
			ids = append(ids, id)
			records = append(records, record)
		}
		return nil
	}, `SELECT id, record FROM `+string(t)+` ORDER BY seq`)
	return ids, records, err
}

// remove deletes each record that matches, and runs also, unless nil, in the same transaction.
func (t protoTable[T]) remove(ctx context.Context, db *database.DB, also func(database.Tx, string), matches func(T) bool) (int64, error) {
	ids, _, err := t.matching(ctx, db, matches)
	if err != nil {
		return 0, err
	}
	for removed, id := range ids {
		err := db.Write(ctx, func(tx database.Tx) error {
			tx.Queue(`DELETE FROM `+string(t)+` WHERE id = $1`, id)
			if also != nil {
				also(tx, id)
			}
			return nil
		})
		if err != nil {
			return int64(removed), err
		}
	}
	return int64(len(ids)), nil
}
