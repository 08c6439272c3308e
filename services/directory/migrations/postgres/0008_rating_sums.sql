-- +goose Up
-- The ledger's sum of each business's ratings.
ALTER TABLE businesses ADD COLUMN rating_count INTEGER NOT NULL DEFAULT 0;
ALTER TABLE businesses ADD COLUMN rating_stars INTEGER NOT NULL DEFAULT 0;
ALTER TABLE businesses ADD COLUMN rating_version BIGINT NOT NULL DEFAULT 0;

-- The revision that the entry had before ratings raised it. NULL if none has since it was last saved.
ALTER TABLE businesses ADD COLUMN entry_revision BIGINT;
