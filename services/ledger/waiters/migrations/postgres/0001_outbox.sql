-- +goose Up
-- The table that internal/platform/outbox works on. Times are in milliseconds since the epoch.
CREATE TABLE waiters_outbox (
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

CREATE INDEX waiters_outbox_by_topic ON waiters_outbox (topic, channel, seq);
CREATE INDEX waiters_outbox_due ON waiters_outbox (channel, due_at, receiver) WHERE NOT failed;
CREATE INDEX waiters_outbox_by_receiver ON waiters_outbox (receiver, due_at, seq) WHERE NOT failed;
CREATE INDEX waiters_outbox_by_age ON waiters_outbox (channel, created_at) WHERE NOT failed;
CREATE INDEX waiters_outbox_by_expiry ON waiters_outbox (expires_at) WHERE NOT failed AND expires_at IS NOT NULL;
CREATE INDEX waiters_outbox_failed ON waiters_outbox (due_at, channel) WHERE failed;
