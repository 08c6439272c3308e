-- +goose Up
-- Each row is one intenthub.desk.v1 message, found by its id or by a SHA-256 digest.

CREATE TABLE guestbook (
    seq    INTEGER PRIMARY KEY AUTOINCREMENT,
    id     TEXT NOT NULL UNIQUE,
    digest BLOB NOT NULL,
    record BLOB NOT NULL -- Entry; the digest is of the agent's name
) STRICT;

CREATE TABLE agent_keys (
    seq    INTEGER PRIMARY KEY AUTOINCREMENT,
    id     TEXT NOT NULL UNIQUE,
    digest BLOB NOT NULL UNIQUE,
    record BLOB NOT NULL -- Key; the digest is of the key
) STRICT;

CREATE TABLE inquiries (
    seq    INTEGER PRIMARY KEY AUTOINCREMENT,
    id     TEXT NOT NULL UNIQUE,
    digest BLOB NOT NULL UNIQUE,
    record BLOB NOT NULL -- Inquiry; the digest is of its content
) STRICT;

CREATE INDEX guestbook_by_agent ON guestbook (digest);
