package session

import (
	"context"
	"time"
)

// Store keeps sessions as bytes. Each method is atomic and counts as a use of
// its session. All but Save fail with refusal.UnknownSession if it has none.
type Store interface {
	// Save stores a conversation. If its intent is not the stored one, the
	// current round ends.
	Save(ctx context.Context, id, intent string, conversation []byte) error
	// Load returns the conversation and, on request, the current round's bids,
	// which are empty once they have lapsed.
	Load(ctx context.Context, id string, withBids bool) (conversation, bids []byte, err error)
	// Begin makes round the current one, with no bids yet.
	Begin(ctx context.Context, id, round string) (conversation []byte, err error)
	// Commit stores the bids of the current round. It fails with
	// refusal.StaleRound for any other.
	Commit(ctx context.Context, id, round string, bids []byte) error
}

// Limits bound a store.
type Limits struct {
	// Session counts from the last use, and Bids from their round.
	Session, Bids time.Duration
	// Past Bytes, the sessions that have been unused longest are dropped.
	Bytes int
}

// entryOverhead is about what a session costs beyond its conversation and bids.
const entryOverhead = 400

// LimitsFor returns the contract's lifetimes, within so many bytes.
func LimitsFor(bytes int) Limits {
	return Limits{Session: 24 * time.Hour, Bids: 30 * time.Minute, Bytes: bytes}
}
