-- +goose Up
-- Set where a write is known to have freed nothing. An older release's rows leave it unset.
ALTER TABLE diary_changes ADD COLUMN only_takes BOOLEAN NOT NULL DEFAULT FALSE;
