-- +goose Up
-- How many of the wait's offers have had their outcome.
ALTER TABLE waits ADD COLUMN settled_offers INTEGER NOT NULL DEFAULT 0;
-- When it joined the queue, or came back to it. NULL once the whole market has been searched for it since.
ALTER TABLE waits ADD COLUMN unsearched_since INTEGER DEFAULT 0;
CREATE INDEX waits_unsearched ON waits (proven_at) WHERE status = 'waiting' AND unsearched_since IS NOT NULL;
-- SQLite has no statistics here, and would prefer an index that starts with the status to the partial ones, and so read every wait.
DROP INDEX waits_by_end;
CREATE INDEX waits_by_end ON waits (ends_at, status);
