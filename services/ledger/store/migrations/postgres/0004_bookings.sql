-- +goose Up
-- Format 2 separates what was sold (bookings, items) from what it occupies (allocations).
-- A hub of format 1 that is still running finds no table called holds, and so can book nothing.
ALTER TABLE holds RENAME TO bookings;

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
);

-- Time that is taken from a person, from one unit of a resource, or from one seat of a class.
CREATE TABLE allocations (
    business   TEXT NOT NULL,
    starts_at  BIGINT NOT NULL,
    owner      TEXT NOT NULL, -- a booking, or one run of a class
    kind       TEXT NOT NULL CHECK (kind IN ('visit', 'class', 'block', 'resource', 'seat')),
    resource   TEXT NOT NULL, -- the id of the person, the resource or the class's service
    unit       INTEGER NOT NULL,
    capacity   INTEGER NOT NULL,
    ends_at    BIGINT NOT NULL CHECK (ends_at > starts_at),
    expires_at BIGINT NOT NULL, -- in milliseconds; the largest number once it is confirmed
    -- Stands for "the same unit of the same thing". A visit, a class and a block take the same person.
    unit_hash  BIGINT NOT NULL GENERATED ALWAYS AS (
        hashtextextended(business || '/' || CASE WHEN kind IN ('resource', 'seat') THEN kind ELSE 'person' END || '/' || resource, unit)
    ) STORED,
    CONSTRAINT allocations_within_capacity CHECK (unit >= 0 AND unit < capacity AND (capacity = 1 OR kind IN ('resource', 'seat')))
) WITH (fillfactor = 90);

INSERT INTO allocations (business, starts_at, owner, kind, resource, unit, capacity, ends_at, expires_at)
SELECT business, starts_at, id, CASE kind WHEN 'block' THEN 'block' ELSE 'visit' END, staff, 0, 1, busy_until,
    CASE status WHEN 'held' THEN expires_at ELSE 9223372036854775807 END
FROM bookings WHERE live AND ref = '' ORDER BY business, starts_at;

CREATE INDEX allocations_by_time ON allocations (business, starts_at, owner);

-- A one-value range stands for equality, because GiST compares ranges without an extension.
ALTER TABLE allocations ADD CONSTRAINT allocations_never_overlap EXCLUDE USING gist (
    int8range(unit_hash, unit_hash, '[]') WITH &&,
    int8range(starts_at, ends_at) WITH &&
);

ALTER TABLE bookings RENAME COLUMN kind TO source;
ALTER TABLE bookings
    DROP CONSTRAINT holds_never_overlap,
    DROP CONSTRAINT holds_kind_check,
    ADD CHECK (source IN ('market', 'entered', 'imported', 'block')),
    DROP COLUMN service,
    DROP COLUMN staff,
    ADD COLUMN address BYTEA,
    ADD COLUMN lease TEXT NOT NULL DEFAULT '', -- empty where it is the booking's own id
    ADD COLUMN replacements INTEGER NOT NULL DEFAULT 0;

ALTER INDEX holds_pkey RENAME TO bookings_pkey;
ALTER INDEX holds_by_session RENAME TO bookings_by_session;
ALTER INDEX holds_live RENAME TO bookings_live;
ALTER INDEX holds_by_age RENAME TO bookings_by_age;
ALTER INDEX holds_unswept RENAME TO bookings_unswept;
