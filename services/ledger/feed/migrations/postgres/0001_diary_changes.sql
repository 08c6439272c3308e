-- +goose Up
-- Each write that takes or frees time leaves a row here for a day. Rows are found by their
-- transaction's id, because the numbers of a sequence do not commit in order.
CREATE TABLE diary_changes (
    xid        XID8 NOT NULL DEFAULT pg_current_xact_id(),
    business   TEXT NOT NULL,
    starts_at  BIGINT NOT NULL,
    ends_at    BIGINT NOT NULL,
    created_at BIGINT NOT NULL DEFAULT extract(epoch FROM now())
);

CREATE INDEX diary_changes_by_xid ON diary_changes (xid);
