-- +goose Up
-- Who cancelled a booking and why, and what its last change was.
ALTER TABLE bookings ADD COLUMN cancelled_by TEXT NOT NULL DEFAULT '';
ALTER TABLE bookings ADD COLUMN cancel_reason BYTEA;
ALTER TABLE bookings ADD COLUMN last_change TEXT NOT NULL DEFAULT '';
-- The last mail or text to its customer was refused for good.
ALTER TABLE bookings ADD COLUMN mail_refused BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE bookings ADD COLUMN text_refused BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX bookings_with_refused_mail ON bookings (business, lower(email)) WHERE mail_refused;

-- Whose message it is, and a code for why it last failed.
ALTER TABLE ledger_outbox ADD COLUMN business TEXT NOT NULL DEFAULT '';
ALTER TABLE ledger_outbox ADD COLUMN cause TEXT NOT NULL DEFAULT '';
UPDATE ledger_outbox SET business = coalesce((SELECT b.business FROM bookings b WHERE b.id = topic), '');
CREATE INDEX ledger_outbox_by_business ON ledger_outbox (business, channel, created_at);

-- A reason may tell of the customer, so it goes with their name, whichever statement or release erases that.
-- +goose StatementBegin
CREATE FUNCTION erase_cancel_reason() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.cancel_reason := NULL;
    RETURN NEW;
END
$$;
-- +goose StatementEnd
CREATE TRIGGER erase_cancel_reason BEFORE UPDATE OF name ON bookings
    FOR EACH ROW WHEN (NEW.name = '' AND length(NEW.cancel_reason) > 0) EXECUTE FUNCTION erase_cancel_reason();
