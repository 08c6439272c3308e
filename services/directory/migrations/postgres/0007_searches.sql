-- +goose Up
-- Days are counted since the epoch, in UTC. The table tallies keeps the rounds that earlier releases counted.
CREATE TABLE verdicts (
    business  TEXT NOT NULL,
    day       BIGINT NOT NULL,
    verdict   TEXT NOT NULL, -- how their search ended for this business
    customers BIGINT NOT NULL,
    PRIMARY KEY (business, day, verdict)
);

CREATE INDEX verdicts_by_day ON verdicts (day);

-- The searches that may yet go on, and so change their verdicts.
CREATE TABLE searches (
    customer TEXT PRIMARY KEY, -- a digest of the session's id
    day      BIGINT NOT NULL, -- of its last change
    search   BYTEA NOT NULL -- an intenthub.directory.v1.Search
);

CREATE TABLE rosters (
    id     TEXT PRIMARY KEY,
    day    BIGINT NOT NULL, -- of the last change to a search that names it
    roster BYTEA NOT NULL -- an intenthub.directory.v1.Roster
);

-- The columns no_bid and widened keep the rounds that earlier releases counted.
ALTER TABLE demand ADD COLUMN customers_no_bid BIGINT NOT NULL DEFAULT 0;
ALTER TABLE demand ADD COLUMN customers_widened BIGINT NOT NULL DEFAULT 0;
