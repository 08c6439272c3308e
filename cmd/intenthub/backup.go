package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/intenthub/intenthub/internal/platform/database"
)

type (
	backupCommand struct {
		File string `arg:"" help:"The new file."`
		embeddedSettings
	}
	restoreCommand struct {
		File string `arg:"" help:"A file that backup wrote."`
		embeddedSettings
	}
)

// embeddedSettings find the embedded database.
type embeddedSettings struct {
	folderSettings
	databaseSettings
}

func (s *embeddedSettings) file() (string, error) {
	if s.DatabaseURL != "" {
		return "", blame("DATABASE_URL", errors.New("is set, so the data is in PostgreSQL: use pg_dump and pg_restore"))
	}
	return s.sqliteFile(s.DataDir), nil
}

func (c *backupCommand) Run(ctx context.Context) error {
	path, err := c.file()
	if err != nil {
		return err
	}
	return database.Backup(ctx, path, c.File)
}

func (c *restoreCommand) Run(ctx context.Context) error {
	path, err := c.file()
	if err != nil {
		return err
	}
	earlier, err := database.Restore(ctx, c.File, path)
	if earlier != "" {
		fmt.Println("The earlier database is kept as", earlier)
	}
	return err
}
