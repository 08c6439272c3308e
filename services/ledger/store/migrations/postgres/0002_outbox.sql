-- +goose Up
-- The table that internal/outbox works on. Times are in milliseconds since the epoch.
CREATE TABLE ledger_outbox (
    seq        BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    id         TEXT NOT NULL,
    channel    TEXT NOT NULL,
    topic      TEXT NOT NULL,
    receiver   TEXT NOT NULL,
    payload    BYTEA,
    created_at BIGINT NOT NULL,
    due_at     BIGINT NOT NULL, -- the next attempt, or the end of a lease
    expires_at BIGINT,
    attempts   BIGINT NOT NULL DEFAULT 0,
    failed     BOOLEAN NOT NULL DEFAULT FALSE,
    problem    TEXT NOT NULL DEFAULT ''
);

CREATE INDEX ledger_outbox_due ON ledger_outbox (channel, due_at) WHERE NOT failed;
CREATE INDEX ledger_outbox_by_topic ON ledger_outbox (topic, channel, seq);
