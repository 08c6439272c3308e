-- +goose Up
CREATE TABLE photos (
    id       TEXT PRIMARY KEY, -- a digest of the business's id and the full picture
    business TEXT NOT NULL,
    position INTEGER NOT NULL, -- orders a business's photos, and may have gaps
    caption  TEXT NOT NULL,
    width    INTEGER NOT NULL,
    height   INTEGER NOT NULL
) STRICT;
CREATE INDEX photos_of_business ON photos (business);

-- The files are apart, so that a new caption or order does not write them again.
CREATE TABLE pictures (
    photo      TEXT PRIMARY KEY,
    small_jpeg BLOB NOT NULL,
    full_jpeg  BLOB NOT NULL
) STRICT;
