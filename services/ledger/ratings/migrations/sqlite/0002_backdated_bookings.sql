-- +goose Up
-- The market's bookings that an owner has moved into the past before they began.
CREATE TABLE backdated_bookings (
    booking TEXT PRIMARY KEY
) STRICT;
