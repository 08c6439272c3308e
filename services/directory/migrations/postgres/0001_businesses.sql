-- +goose Up
CREATE TABLE businesses (
    id       TEXT COLLATE "C" PRIMARY KEY, -- so that exports come in the order of bytes
    revision BIGINT NOT NULL UNIQUE,       -- of its last change, in commit order
    entry    BYTEA NOT NULL,               -- an intenthub.directory.v1.Business, as it is now
    imported BYTEA NOT NULL                -- the same, as the last import had it
);
