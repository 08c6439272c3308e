package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Backup copies an SQLite database, as it is at one moment, to a new file. A hub may be using it.
func Backup(ctx context.Context, path, to string) error {
	if _, err := os.Lstat(to); err == nil {
		return fmt.Errorf("%s exists already", to)
	}
	copied, err := copyBeside(ctx, path, to)
	if err != nil {
		return err
	}
	return settle(copied, to)
}

// Restore puts a backup in the place of an SQLite database that no hub is using.
// It keeps the earlier one, and returns its new name, which is empty if there was none.
func Restore(ctx context.Context, from, path string) (earlier string, err error) {
	lock, err := claimFolder(filepath.Dir(path))
	if err != nil {
		return "", err
	}
	defer lock.Close()
	copied, err := copyBeside(ctx, from, path)
	if err != nil {
		return "", err
	}
	aside := path + ".before-" + time.Now().UTC().Format("20060102T150405.000")
	for _, suffix := range []string{"", "-wal", "-shm"} {
		switch err := os.Rename(path+suffix, aside+suffix); {
		case err == nil:
			earlier = aside
		case !errors.Is(err, fs.ErrNotExist):
			return earlier, err
		}
	}
	return earlier, settle(copied, path)
}

// copyBeside checks a hub's database, and writes it to a temporary file in the folder of to.
func copyBeside(ctx context.Context, path, to string) (copied string, err error) {
	path, err = filepath.Abs(path)
	if err != nil {
		return "", err
	}
	if _, err := os.Stat(path); err != nil {
		return "", err
	}
	source, err := sql.Open("sqlite", fileURL(path, "mode=ro&_pragma=busy_timeout(5000)"))
	if err != nil {
		return "", err
	}
	defer source.Close()
	var verdict string
	err = source.QueryRowContext(ctx, `SELECT integrity_check FROM pragma_integrity_check, ledger_migrations`).Scan(&verdict)
	if err == nil && verdict != "ok" {
		err = errors.New(verdict)
	}
	if err != nil {
		return "", fmt.Errorf("%s is not a whole database of a hub: %w", path, err)
	}
	file, err := os.CreateTemp(filepath.Dir(to), filepath.Base(to)+".part") // readable by its owner only
	if err != nil {
		return "", err
	}
	_, err = source.ExecContext(ctx, `VACUUM INTO $1`, file.Name())
	err = errors.Join(err, file.Sync(), file.Close())
	if err != nil {
		return "", errors.Join(err, os.Remove(file.Name()))
	}
	return file.Name(), nil
}

// settle gives a file its name durably.
func settle(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	folder, err := os.Open(filepath.Dir(to))
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}
