-- +goose Up
-- Each of the outbox's queries has an index, so that none reads past messages that are stuck.
DROP INDEX ledger_outbox_due;
CREATE INDEX ledger_outbox_due ON ledger_outbox (channel, due_at, receiver) WHERE NOT failed;
CREATE INDEX ledger_outbox_by_receiver ON ledger_outbox (receiver, due_at, seq) WHERE NOT failed;
CREATE INDEX ledger_outbox_by_age ON ledger_outbox (channel, created_at) WHERE NOT failed;
CREATE INDEX ledger_outbox_by_expiry ON ledger_outbox (expires_at) WHERE NOT failed AND expires_at IS NOT NULL;
CREATE INDEX ledger_outbox_failed ON ledger_outbox (due_at, channel) WHERE failed;
