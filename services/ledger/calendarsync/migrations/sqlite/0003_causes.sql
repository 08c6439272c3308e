-- +goose Up
-- A code for its problem, from package trouble.
ALTER TABLE outside_calendars ADD COLUMN cause TEXT NOT NULL DEFAULT '';
