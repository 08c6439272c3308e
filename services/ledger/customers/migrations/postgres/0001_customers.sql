-- +goose Up
-- Whose each booking is. It has a row from its confirm until its contact is erased.
CREATE TABLE customer_visits (
    customer TEXT COLLATE "C" NOT NULL, -- a key: the business, then the phone, the email or the name
    booking  TEXT NOT NULL,
    business TEXT NOT NULL,
    in_index BOOLEAN NOT NULL DEFAULT FALSE, -- the two tables below take account of it
    PRIMARY KEY (customer, booking)
);

-- All but the id and the note is derived from the bookings.
CREATE TABLE customers (
    key         TEXT COLLATE "C" PRIMARY KEY,
    id          TEXT COLLATE "C" NOT NULL UNIQUE,
    business    TEXT NOT NULL,
    note        TEXT NOT NULL DEFAULT '',
    name        TEXT NOT NULL DEFAULT '',
    phone       TEXT NOT NULL DEFAULT '',
    email       TEXT NOT NULL DEFAULT '',
    other_names TEXT NOT NULL DEFAULT '', -- one to a line
    position    TEXT COLLATE "C" NOT NULL DEFAULT '' -- the folded name, then the id
);

-- What a search can begin with.
CREATE TABLE customer_terms (
    business TEXT NOT NULL,
    term     TEXT COLLATE "C" NOT NULL,
    words    TEXT COLLATE "C" NOT NULL, -- those of the name and the phone, each after a space
    customer TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (business, term, words, customer)
);

-- SQL cannot fold a name. A booking with no phone gets a key of its own, which indexing corrects.
INSERT INTO customer_visits (customer, booking, business)
SELECT business || '/' || CASE phone WHEN '' THEN id ELSE phone END, id, business
FROM bookings WHERE name <> '' AND confirmed_at IS NOT NULL ORDER BY 1, 2;

CREATE INDEX customer_visits_unindexed ON customer_visits (business) WHERE NOT in_index;
CREATE INDEX customers_by_name ON customers (business, position);
CREATE INDEX customer_terms_by_customer ON customer_terms (customer);
ANALYZE customer_visits;
