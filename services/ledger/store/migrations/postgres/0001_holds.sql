-- +goose Up
-- Visits are in seconds since the epoch, and a hold's own times in milliseconds.
CREATE TABLE holds (
    id           TEXT PRIMARY KEY,
    session      TEXT NOT NULL,
    secret       TEXT NOT NULL, -- follows the id in the private link
    client       TEXT NOT NULL, -- the limiter's name for whoever made it
    status       TEXT NOT NULL CHECK (status IN ('held', 'confirmed', 'expired', 'released', 'withdrawn')),
    live         BOOLEAN NOT NULL CHECK (live = (status IN ('held', 'confirmed'))),
    swept        BOOLEAN NOT NULL DEFAULT FALSE, -- past the time for which contacts are kept
    kind         TEXT NOT NULL CHECK (kind IN ('market', 'entered', 'block')),
    no_show      BOOLEAN NOT NULL DEFAULT FALSE,
    pending      TEXT NOT NULL, -- the calls that an own agent has yet to answer
    ref          TEXT NOT NULL, -- what an own agent calls the offer
    sequence     INTEGER NOT NULL DEFAULT 0, -- counts a booking's changes
    business     TEXT NOT NULL,
    service      TEXT NOT NULL,
    staff        TEXT NOT NULL, -- the hold's own id where an own agent keeps the diary
    starts_at    BIGINT NOT NULL,
    busy_until   BIGINT NOT NULL CHECK (busy_until > starts_at), -- the end of the buffer
    created_at   BIGINT NOT NULL,
    expires_at   BIGINT NOT NULL,
    confirmed_at BIGINT,
    released_at  BIGINT,
    bid          BYTEA NOT NULL, -- an intenthub.market.v1.Bid
    later_bid    TEXT NOT NULL DEFAULT '', -- the id under which a later round offered the same hold
    conversation BYTEA NOT NULL, -- an intenthub.market.v1.Conversation
    name         TEXT NOT NULL,
    phone        TEXT NOT NULL,
    email        TEXT NOT NULL,
    note         BYTEA,

    -- A one-value range of a hash stands for "the same person", because GiST
    -- compares ranges without an extension.
    CONSTRAINT holds_never_overlap EXCLUDE USING gist (
        int8range(hashtextextended(business || '/' || staff, 0), hashtextextended(business || '/' || staff, 0), '[]') WITH &&,
        int8range(starts_at, busy_until) WITH &&
    ) WHERE (live)
) WITH (fillfactor = 80);

-- No index depends on what a confirm changes, so a confirm stays within its page.
CREATE INDEX holds_by_session ON holds (session);
CREATE INDEX holds_live ON holds (business, starts_at) WHERE live;
CREATE INDEX holds_by_age ON holds (expires_at);
CREATE INDEX holds_unswept ON holds (busy_until) WHERE NOT swept;
