-- +goose Up
-- Format 2 separates what was sold (bookings, items) from what it occupies (allocations).
-- Visits are in seconds since the epoch, and a booking's own times in milliseconds.
CREATE TABLE bookings (
    id           TEXT PRIMARY KEY,
    session      TEXT NOT NULL,
    secret       TEXT NOT NULL, -- follows the id in the private link
    client       TEXT NOT NULL, -- the limiter's name for whoever made it
    lease        TEXT NOT NULL DEFAULT '', -- empty where it is the booking's own id
    status       TEXT NOT NULL CHECK (status IN ('held', 'confirmed', 'expired', 'released', 'withdrawn')),
    live         INTEGER NOT NULL CHECK (live = (status IN ('held', 'confirmed'))),
    swept        INTEGER NOT NULL DEFAULT FALSE, -- past the time for which contacts are kept
    source       TEXT NOT NULL CHECK (source IN ('market', 'entered', 'imported', 'block')),
    no_show      INTEGER NOT NULL DEFAULT FALSE,
    pending      TEXT NOT NULL, -- the calls that an own agent has yet to answer
    ref          TEXT NOT NULL, -- what an own agent calls the offer
    sequence     INTEGER NOT NULL DEFAULT 0, -- counts a booking's changes
    replacements INTEGER NOT NULL DEFAULT 0,
    business     TEXT NOT NULL,
    starts_at    INTEGER NOT NULL,
    busy_until   INTEGER NOT NULL CHECK (busy_until > starts_at), -- the end of the last buffer
    created_at   INTEGER NOT NULL,
    expires_at   INTEGER NOT NULL,
    confirmed_at INTEGER,
    released_at  INTEGER,
    bid          BLOB NOT NULL, -- an intenthub.market.v1.Bid, for what its items do not say
    later_bid    TEXT NOT NULL DEFAULT '', -- the id under which a later round offered the same hold
    conversation BLOB NOT NULL, -- an intenthub.market.v1.Conversation
    name         TEXT NOT NULL,
    phone        TEXT NOT NULL,
    email        TEXT NOT NULL,
    note         BLOB,
    address      BLOB
) STRICT;

INSERT INTO bookings (id, session, secret, client, status, live, swept, source, no_show, pending, ref, sequence, business, starts_at, busy_until,
    created_at, expires_at, confirmed_at, released_at, bid, later_bid, conversation, name, phone, email, note)
SELECT id, session, secret, client, status, live, swept, kind, no_show, pending, ref, sequence, business, starts_at, busy_until,
    created_at, expires_at, confirmed_at, released_at, bid, later_bid, conversation, name, phone, email, note
FROM holds;

CREATE INDEX bookings_by_session ON bookings (session);
CREATE INDEX bookings_live ON bookings (business, starts_at) WHERE live;
CREATE INDEX bookings_by_age ON bookings (expires_at);
CREATE INDEX bookings_unswept ON bookings (busy_until) WHERE NOT swept;

-- One service for one customer. Migration 5 fills it from the bids of format 1.
CREATE TABLE items (
    booking      TEXT NOT NULL,
    position     INTEGER NOT NULL,
    service      TEXT NOT NULL, -- empty for a block
    service_name TEXT NOT NULL,
    staff        TEXT NOT NULL, -- empty where an own agent keeps the diary
    staff_name   TEXT NOT NULL,
    starts_at    TEXT NOT NULL, -- RFC 3339, with the business's own offset
    ends_at      TEXT NOT NULL,
    price        TEXT NOT NULL, -- such as 80.00; empty for a block
    PRIMARY KEY (booking, position)
) STRICT, WITHOUT ROWID;

-- Time that is taken from a person, from one unit of a resource, or from one seat of a class.
CREATE TABLE allocations (
    business   TEXT NOT NULL,
    starts_at  INTEGER NOT NULL,
    owner      TEXT NOT NULL, -- a booking, or one run of a class
    kind       TEXT NOT NULL CHECK (kind IN ('visit', 'class', 'block', 'resource', 'seat')),
    resource   TEXT NOT NULL, -- the id of the person, the resource or the class's service
    unit       INTEGER NOT NULL,
    capacity   INTEGER NOT NULL,
    ends_at    INTEGER NOT NULL CHECK (ends_at > starts_at AND ends_at <= starts_at + 144000), -- 40 hours, which bounds the search for an overlap
    expires_at INTEGER NOT NULL, -- in milliseconds; the largest number once it is confirmed
    PRIMARY KEY (business, starts_at, owner, kind, resource, unit),
    CONSTRAINT allocations_within_capacity CHECK (unit >= 0 AND unit < capacity AND (capacity = 1 OR kind IN ('resource', 'seat')))
) STRICT, WITHOUT ROWID;

INSERT INTO allocations (business, starts_at, owner, kind, resource, unit, capacity, ends_at, expires_at)
SELECT business, starts_at, id, CASE kind WHEN 'block' THEN 'block' ELSE 'visit' END, staff, 0, 1, busy_until,
    CASE status WHEN 'held' THEN expires_at ELSE 9223372036854775807 END
FROM holds WHERE live AND ref = '' ORDER BY business, starts_at;

DROP TABLE holds;

-- A visit, a class and a block take the same person.
-- +goose StatementBegin
CREATE TRIGGER allocations_never_overlap BEFORE INSERT ON allocations
WHEN EXISTS (
    SELECT 1 FROM allocations
    WHERE business = NEW.business AND starts_at > NEW.starts_at - 144000 AND starts_at < NEW.ends_at AND ends_at > NEW.starts_at
        AND resource = NEW.resource AND unit = NEW.unit
        AND (kind = NEW.kind OR kind IN ('visit', 'class', 'block') AND NEW.kind IN ('visit', 'class', 'block'))
)
BEGIN
    SELECT RAISE(ABORT, 'allocations_never_overlap');
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER allocations_never_overlap_by_moving BEFORE UPDATE OF business, starts_at, ends_at, kind, resource, unit ON allocations
BEGIN
    SELECT RAISE(ABORT, 'allocations_never_overlap: delete an allocation and insert another');
END;
-- +goose StatementEnd
