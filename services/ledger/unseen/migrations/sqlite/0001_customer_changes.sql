-- +goose Up
-- The latest changes that customers have made to each business's agenda. They name nobody.
CREATE TABLE customer_changes (
    business       TEXT NOT NULL,
    revision       INTEGER NOT NULL, -- counts the business's changes
    booking        TEXT NOT NULL,
    kind           INTEGER NOT NULL, -- an intenthub.ledger.v1.UnseenKind
    previous_start INTEGER NOT NULL, -- in seconds since the epoch
    PRIMARY KEY (business, revision)
) STRICT, WITHOUT ROWID;

-- How far those changes have been seen.
CREATE TABLE seen_changes (
    business   TEXT NOT NULL,
    only_staff TEXT NOT NULL, -- empty for the whole agenda
    revision   INTEGER NOT NULL,
    PRIMARY KEY (business, only_staff)
) STRICT, WITHOUT ROWID;
