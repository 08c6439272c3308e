-- +goose Up
-- Each row is one intenthub.desk.v1 message, found by its id or by a SHA-256 digest.

CREATE TABLE guestbook (
    seq    BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    id     TEXT NOT NULL UNIQUE,
    digest BYTEA NOT NULL,
    record BYTEA NOT NULL -- Entry; the digest is of the agent's name
);

CREATE TABLE agent_keys (
    seq    BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    id     TEXT NOT NULL UNIQUE,
    digest BYTEA NOT NULL UNIQUE,
    record BYTEA NOT NULL -- Key; the digest is of the key
);

CREATE TABLE inquiries (
    seq    BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    id     TEXT NOT NULL UNIQUE,
    digest BYTEA NOT NULL UNIQUE,
    record BYTEA NOT NULL -- Inquiry; the digest is of its content
);

CREATE INDEX guestbook_by_agent ON guestbook (digest);
