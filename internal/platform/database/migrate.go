package database

import (
	"context"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

// Migrate brings one service's tables up to date. Its goose files are in
// migrations/sqlite and migrations/postgres, within files, and any
// steps that SQL cannot do are inGo. It refuses tables
// that a newer hub has migrated.
func (db *DB) Migrate(ctx context.Context, service string, files fs.FS, inGo ...*goose.Migration) error {
	own, err := fs.Sub(files, "migrations/"+db.dialect())
	if err != nil {
		return err
	}
	dialect := goose.DialectPostgres
	if db.dialect() == sqliteDialect {
		dialect = goose.DialectSQLite3
	}
	provider, err := goose.NewProvider(dialect, db.pool, own,
		goose.WithTableName(service+"_migrations"), goose.WithDisableGlobalRegistry(true), goose.WithGoMigrations(inGo...))
	if err != nil {
		return fmt.Errorf("reading the migrations of %s: %w", service, err)
	}
	return db.migrating(ctx, func() error {
		if stored, known, err := provider.GetVersions(ctx); err == nil && stored > known {
			return fmt.Errorf("the tables of %s are at version %d, and this hub knows only %d: run the newer hub, or restore a backup", service, stored, known)
		}
		if _, err := provider.Up(ctx); err != nil {
			return fmt.Errorf("migrating the tables of %s: %w", service, err)
		}
		return nil
	})
}
