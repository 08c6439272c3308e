-- +goose Up
-- Businesses that listed staff and then removed them all. A person whom one of
-- them adds later does not take over the bookings of the default person.
CREATE TABLE emptied_staff (
    business TEXT PRIMARY KEY
) STRICT;
