-- +goose Up
CREATE INDEX results_cancelled ON bookings (business, starts_at) WHERE status = 'released' AND confirmed_at IS NOT NULL;
