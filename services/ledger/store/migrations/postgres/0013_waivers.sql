-- +goose Up
-- A business's choice to keep an item of a visit in spite of an obstacle, such as the end of the day's hours.
-- A row counts only while the item has this person and start.
CREATE TABLE waivers (
    booking   TEXT NOT NULL,
    service   TEXT NOT NULL,
    staff     TEXT NOT NULL,
    starts_at BIGINT NOT NULL,
    obstacle  TEXT NOT NULL,
    PRIMARY KEY (booking, service, staff, starts_at, obstacle)
);
