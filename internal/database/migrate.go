package database

import (
	"context"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

// Migrate brings one service's tables up to date. Its goose files are in
// migrations/sqlite and migrations/postgres, within files.
func (db *DB) Migrate(ctx context.Context, service string, files fs.FS) error {
	own, err := fs.Sub(files, "migrations/"+db.dialect())
	if err != nil {
		return err
	}
	dialect := goose.DialectPostgres
	if db.dialect() == sqliteDialect {
		dialect = goose.DialectSQLite3
	}
	provider, err := goose.NewProvider(dialect, db.pool, own,
		goose.WithTableName(service+"_migrations"), goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return fmt.Errorf("reading the migrations of %s: %w", service, err)
	}
	return db.migrating(ctx, func() error {
		if _, err := provider.Up(ctx); err != nil {
			return fmt.Errorf("migrating the tables of %s: %w", service, err)
		}
		return nil
	})
}
