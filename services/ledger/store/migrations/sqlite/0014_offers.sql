-- +goose Up
-- A hold that was made for someone who waits.
CREATE TABLE wait_offers (
    wait         TEXT NOT NULL,
    number       INTEGER NOT NULL,
    hold         TEXT NOT NULL,
    current_hold TEXT NOT NULL, -- the same, until the customer replaces it
    business     TEXT NOT NULL,
    starts_at    INTEGER NOT NULL,
    ends_at      INTEGER NOT NULL,
    is_open      BOOLEAN NOT NULL DEFAULT TRUE, -- until the waiting service has taken in its outcome
    is_counted   BOOLEAN NOT NULL DEFAULT TRUE, -- until its time is freed anew
    by_phone     BOOLEAN NOT NULL,
    -- The contact is kept only while the offer is open.
    name         TEXT NOT NULL,
    phone        TEXT NOT NULL,
    email        TEXT NOT NULL,
    PRIMARY KEY (wait, number)
);

CREATE INDEX wait_offers_by_time ON wait_offers (business, ends_at);
CREATE INDEX wait_offers_open ON wait_offers (current_hold) WHERE is_open;
