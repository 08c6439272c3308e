-- +goose Up
-- Times are in seconds since the epoch.
CREATE TABLE outside_calendars (
    business TEXT NOT NULL,
    staff    TEXT NOT NULL,
    source   TEXT NOT NULL, -- a hash of the calendar's address
    due_at   BIGINT NOT NULL, -- the next read, or the end of a lease
    read_at  BIGINT NOT NULL DEFAULT 0,
    content  TEXT NOT NULL DEFAULT '', -- a hash of its rows in outside_busy
    problem  TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (business, staff)
);

CREATE TABLE outside_busy (
    business  TEXT NOT NULL,
    staff     TEXT NOT NULL,
    starts_at BIGINT NOT NULL,
    ends_at   BIGINT NOT NULL,
    PRIMARY KEY (business, ends_at, staff, starts_at)
);
