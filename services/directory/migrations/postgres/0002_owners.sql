-- +goose Up
CREATE TABLE applications (
    id         TEXT PRIMARY KEY,
    created_at BIGINT NOT NULL,
    record     BYTEA NOT NULL -- an intenthub.directory.v1.Application
);

CREATE TABLE sign_ins (
    digest   BYTEA PRIMARY KEY, -- the SHA-256 of the token
    business TEXT NOT NULL
);

-- A feed's token is kept as it is, because its owner is shown it again.
CREATE TABLE feeds (
    business TEXT PRIMARY KEY,
    token    TEXT NOT NULL UNIQUE
);

CREATE TABLE tallies (
    business TEXT NOT NULL,
    day      BIGINT NOT NULL, -- since the epoch, in UTC
    outcome  TEXT NOT NULL,
    rounds   BIGINT NOT NULL,
    PRIMARY KEY (business, day, outcome)
);

CREATE INDEX tallies_by_day ON tallies (day);
