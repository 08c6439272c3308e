-- +goose Up
-- Times are in milliseconds since the epoch.
CREATE TABLE ratings (
    id         TEXT PRIMARY KEY,
    business   TEXT NOT NULL,
    rater      TEXT, -- a proven phone, or email in lower case; NULL once erased
    booking    TEXT, -- NULL once erased, or once its owner has corrected its contact
    stars      INTEGER NOT NULL CHECK (stars BETWEEN 1 AND 5),
    text       BLOB,
    reply      BLOB,
    rated_at   INTEGER NOT NULL,
    ended_at   INTEGER NOT NULL, -- when the visit did
    removed_at INTEGER -- by the operator
) STRICT;
CREATE UNIQUE INDEX ratings_by_rater ON ratings (rater, business) WHERE rater IS NOT NULL;
CREATE UNIQUE INDEX ratings_by_booking ON ratings (booking) WHERE booking IS NOT NULL;
CREATE INDEX ratings_to_expire ON ratings (ended_at) WHERE rater IS NOT NULL;
CREATE INDEX ratings_of_business ON ratings (business, rated_at, id) WHERE removed_at IS NULL;
CREATE INDEX ratings_by_age ON ratings (rated_at, id) WHERE removed_at IS NULL;

-- What each business's ratings add up to, but for the removed ones.
CREATE TABLE rating_sums (
    business TEXT PRIMARY KEY,
    ratings  INTEGER NOT NULL,
    stars    INTEGER NOT NULL,
    version  INTEGER NOT NULL
) STRICT;

-- The market's bookings to which an owner has given another phone or email.
CREATE TABLE corrected_bookings (
    booking TEXT PRIMARY KEY
) STRICT;
