-- +goose Up
-- An intent that stands until a fitting time comes free. Times are in milliseconds since the epoch.
CREATE TABLE waits (
    id           TEXT PRIMARY KEY,
    secret       TEXT NOT NULL, -- with the id, the token of its private page
    email_key    TEXT NOT NULL, -- what the mailed link has besides the token
    session      TEXT NOT NULL,
    conversation BLOB NOT NULL, -- a copy, which later replies do not change; without the position
    near_lat     REAL NOT NULL, -- the position, to about a kilometre; both 0 where there is none
    near_lon     REAL NOT NULL,
    name         TEXT NOT NULL, -- this, the phone and the email are emptied once the wait is over
    phone        TEXT NOT NULL, -- in E.164
    email        TEXT NOT NULL, -- in lower case, or empty
    channel      TEXT NOT NULL, -- "phone" or "email": the one that is proven and told
    status       TEXT NOT NULL,
    trade        TEXT NOT NULL,
    town         TEXT NOT NULL, -- folded; empty where one business is waited for
    place        TEXT NOT NULL, -- that business, or else a cell of the map
    first_day    TEXT NOT NULL, -- as YYYY-MM-DD
    last_day     TEXT NOT NULL,
    created_at   INTEGER NOT NULL,
    mailed_at    INTEGER NOT NULL DEFAULT 0, -- when the link that proves the email was last sent
    proven_at    INTEGER NOT NULL, -- orders the queue; 0 while unproven
    ends_at      INTEGER NOT NULL -- when it ends at the latest
) STRICT;
CREATE INDEX waits_by_town ON waits (town, trade, last_day) WHERE status IN ('waiting', 'offered');
CREATE INDEX waits_by_place ON waits (place, trade, last_day) WHERE status IN ('waiting', 'offered');
CREATE INDEX waits_by_session ON waits (session);
CREATE INDEX waits_by_phone ON waits (phone);
CREATE INDEX waits_by_email ON waits (email);
CREATE INDEX waits_by_end ON waits (status, ends_at);
