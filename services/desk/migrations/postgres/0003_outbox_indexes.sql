-- +goose Up
-- Each of the outbox's queries has an index, so that none reads past messages that are stuck.
DROP INDEX desk_outbox_due;
CREATE INDEX desk_outbox_due ON desk_outbox (channel, due_at, receiver) WHERE NOT failed;
CREATE INDEX desk_outbox_by_receiver ON desk_outbox (receiver, due_at, seq) WHERE NOT failed;
CREATE INDEX desk_outbox_by_age ON desk_outbox (channel, created_at) WHERE NOT failed;
CREATE INDEX desk_outbox_by_expiry ON desk_outbox (expires_at) WHERE NOT failed AND expires_at IS NOT NULL;
CREATE INDEX desk_outbox_failed ON desk_outbox (due_at, channel) WHERE failed;
