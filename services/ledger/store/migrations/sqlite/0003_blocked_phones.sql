-- +goose Up
CREATE TABLE blocked_phones (
    business TEXT NOT NULL,
    phone    TEXT NOT NULL,
    PRIMARY KEY (business, phone)
) STRICT;
