-- +goose Up
CREATE TABLE applications (
    id         TEXT PRIMARY KEY,
    created_at INTEGER NOT NULL,
    record     BLOB NOT NULL -- an intenthub.directory.v1.Application
) STRICT;

CREATE TABLE sign_ins (
    digest   BLOB PRIMARY KEY, -- the SHA-256 of the token
    business TEXT NOT NULL
) STRICT;

-- A feed's token is kept as it is, because its owner is shown it again.
CREATE TABLE feeds (
    business TEXT PRIMARY KEY,
    token    TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE tallies (
    business TEXT NOT NULL,
    day      INTEGER NOT NULL, -- since the epoch, in UTC
    outcome  TEXT NOT NULL,
    rounds   INTEGER NOT NULL,
    PRIMARY KEY (business, day, outcome)
) STRICT;

CREATE INDEX tallies_by_day ON tallies (day);
