-- +goose Up
-- The table that internal/outbox works on. Times are in milliseconds since the epoch.
CREATE TABLE ledger_outbox (
    seq        INTEGER PRIMARY KEY AUTOINCREMENT,
    id         TEXT NOT NULL,
    channel    TEXT NOT NULL,
    topic      TEXT NOT NULL,
    receiver   TEXT NOT NULL,
    payload    BLOB,
    created_at INTEGER NOT NULL,
    due_at     INTEGER NOT NULL, -- the next attempt, or the end of a lease
    expires_at INTEGER,
    attempts   INTEGER NOT NULL DEFAULT 0,
    failed     INTEGER NOT NULL DEFAULT FALSE,
    problem    TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE INDEX ledger_outbox_due ON ledger_outbox (channel, due_at) WHERE NOT failed;
CREATE INDEX ledger_outbox_by_topic ON ledger_outbox (topic, channel, seq);
