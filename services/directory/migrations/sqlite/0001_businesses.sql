-- +goose Up
CREATE TABLE businesses (
    id       TEXT PRIMARY KEY,
    revision INTEGER NOT NULL UNIQUE, -- of its last change, in commit order
    entry    BLOB NOT NULL,           -- an intenthub.directory.v1.Business, as it is now
    imported BLOB NOT NULL            -- the same, as the last import had it
) STRICT;
