-- +goose Up
-- Visits are in seconds since the epoch, and a hold's own times in milliseconds.
CREATE TABLE holds (
    id           TEXT PRIMARY KEY,
    session      TEXT NOT NULL,
    secret       TEXT NOT NULL, -- follows the id in the private link
    client       TEXT NOT NULL, -- the limiter's name for whoever made it
    status       TEXT NOT NULL CHECK (status IN ('held', 'confirmed', 'expired', 'released', 'withdrawn')),
    live         INTEGER NOT NULL CHECK (live = (status IN ('held', 'confirmed'))),
    swept        INTEGER NOT NULL DEFAULT FALSE, -- past the time for which contacts are kept
    kind         TEXT NOT NULL CHECK (kind IN ('market', 'entered', 'block')),
    no_show      INTEGER NOT NULL DEFAULT FALSE,
    pending      TEXT NOT NULL, -- the calls that an own agent has yet to answer
    ref          TEXT NOT NULL, -- what an own agent calls the offer
    sequence     INTEGER NOT NULL DEFAULT 0, -- counts a booking's changes
    business     TEXT NOT NULL,
    service      TEXT NOT NULL,
    staff        TEXT NOT NULL, -- the hold's own id where an own agent keeps the diary
    starts_at    INTEGER NOT NULL,
    busy_until   INTEGER NOT NULL CHECK (busy_until > starts_at), -- the end of the buffer
    created_at   INTEGER NOT NULL,
    expires_at   INTEGER NOT NULL,
    confirmed_at INTEGER,
    released_at  INTEGER,
    bid          BLOB NOT NULL, -- an intenthub.market.v1.Bid
    later_bid    TEXT NOT NULL DEFAULT '', -- the id under which a later round offered the same hold
    conversation BLOB NOT NULL, -- an intenthub.market.v1.Conversation
    name         TEXT NOT NULL,
    phone        TEXT NOT NULL,
    email        TEXT NOT NULL,
    note         BLOB,

    CHECK (busy_until <= starts_at + 129600) -- 36 hours, which bounds the search for an overlap
) STRICT;

CREATE INDEX holds_by_session ON holds (session);
CREATE INDEX holds_live ON holds (business, starts_at) WHERE live;
CREATE INDEX holds_by_age ON holds (expires_at);
CREATE INDEX holds_unswept ON holds (busy_until) WHERE NOT swept;

-- +goose StatementBegin
CREATE TRIGGER holds_never_overlap_on_insert BEFORE INSERT ON holds
WHEN NEW.live AND EXISTS (
    SELECT 1 FROM holds
    WHERE business = NEW.business AND staff = NEW.staff AND live
        AND starts_at > NEW.starts_at - 129600 AND starts_at < NEW.busy_until
        AND busy_until > NEW.starts_at AND id <> NEW.id
)
BEGIN
    SELECT RAISE(ABORT, 'holds_never_overlap');
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER holds_never_overlap_on_update BEFORE UPDATE OF live, business, staff, starts_at, busy_until ON holds
WHEN NEW.live AND EXISTS (
    SELECT 1 FROM holds
    WHERE business = NEW.business AND staff = NEW.staff AND live
        AND starts_at > NEW.starts_at - 129600 AND starts_at < NEW.busy_until
        AND busy_until > NEW.starts_at AND id <> NEW.id
)
BEGIN
    SELECT RAISE(ABORT, 'holds_never_overlap');
END;
-- +goose StatementEnd
