package session_test

import (
	"bytes"
	"errors"
	"strconv"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
	"github.com/intenthub/intenthub/services/session"
)

type open func(session.Limits) session.Store

var roomy = session.LimitsFor(64 << 20)

// withBids returns a store in which the session "s" has committed round "r".
func (open open) withBids(t *testing.T, limits session.Limits) session.Store {
	t.Helper()
	store := open(limits)
	testbed.Must(t, store.Save(t.Context(), "s", "intent", []byte("said")))
	said, err := store.Begin(t.Context(), "s", "r")
	testbed.Must(t, errors.Join(err, store.Commit(t.Context(), "s", "r", []byte("bids\x00\xff"))))
	testbed.Same(t, "conversation", string(said), "said")
	return store
}

func load(t *testing.T, store session.Store) string {
	t.Helper()
	said, bids, err := store.Load(t.Context(), "s", true)
	testbed.Must(t, err)
	return string(said) + "/" + string(bids)
}

var suite = map[string]func(*testing.T, open){
	"OnlySaveCreatesASession": func(t *testing.T, open open) {
		store := open(roomy)
		_, err := store.Begin(t.Context(), "s", "r")
		testbed.Fails(t, err, apierror.UnknownSession)
		testbed.Fails(t, store.Commit(t.Context(), "s", "r", nil), apierror.UnknownSession)
		_, _, err = store.Load(t.Context(), "s", false)
		testbed.Fails(t, err, apierror.UnknownSession)
	},
	"TheSameIntentKeepsItsRound": func(t *testing.T, open open) {
		store := open.withBids(t, roomy)
		testbed.Must(t, store.Save(t.Context(), "s", "intent", []byte("again")))
		testbed.Same(t, "state", load(t, store), "again/bids\x00\xff")
	},
	"ANewIntentEndsTheRound": func(t *testing.T, open open) {
		store := open.withBids(t, roomy)
		testbed.Must(t, store.Save(t.Context(), "s", "other", []byte("changed")))
		testbed.Same(t, "state", load(t, store), "changed/")
		testbed.Fails(t, store.Commit(t.Context(), "s", "r", nil), apierror.StaleRound)
	},
	"TheLaterRoundWins": func(t *testing.T, open open) {
		store := open.withBids(t, roomy)
		_, err := store.Begin(t.Context(), "s", "later")
		testbed.Must(t, err)
		testbed.Fails(t, store.Commit(t.Context(), "s", "r", []byte("late")), apierror.StaleRound)
		testbed.Same(t, "state", load(t, store), "said/")
	},
	"BidsLapseBeforeTheirSession": func(t *testing.T, open open) {
		store := open.withBids(t, session.Limits{Session: time.Hour, Bids: 50 * time.Millisecond, Bytes: roomy.Bytes})
		testbed.Eventually(t, "the bids lapse", func() bool { return load(t, store) == "said/" })
	},
	"AnUnusedSessionLapses": func(t *testing.T, open open) {
		store := open(session.Limits{Session: 50 * time.Millisecond, Bids: time.Hour, Bytes: roomy.Bytes})
		testbed.Must(t, store.Save(t.Context(), "s", "intent", []byte("said")))
		time.Sleep(60 * time.Millisecond)
		_, _, err := store.Load(t.Context(), "s", false)
		testbed.Fails(t, err, apierror.UnknownSession)
	},
	"TheLongestUnusedGoFirst": func(t *testing.T, open open) {
		store := open.withBids(t, session.LimitsFor(2<<20))
		for n := range 2000 {
			testbed.Must(t, store.Save(t.Context(), strconv.Itoa(n), "intent", bytes.Repeat([]byte("x"), 4000)))
			load(t, store)
		}
		_, _, err := store.Load(t.Context(), "0", false)
		testbed.Fails(t, err, apierror.UnknownSession)
		_, _, err = store.Load(t.Context(), "1999", false)
		testbed.Must(t, err)
	},
}

func TestMemoryStore(t *testing.T) {
	t.Parallel()
	testbed.RunCases(t, suite, func(*testing.T) open {
		return func(limits session.Limits) session.Store { return session.NewMemory(limits) }
	})
}

func TestRedisStore(t *testing.T) {
	t.Parallel()
	testbed.RunCases(t, suite, func(t *testing.T) open {
		client := testbed.StartRedis(t).Client(t)
		return func(limits session.Limits) session.Store { return session.NewRedis(client, limits) }
	})
}

func TestASessionKnowsItsOwnOldBids(t *testing.T) {
	t.Parallel()
	server := session.NewServer(session.NewMemory(roomy))
	round := func(id string) string {
		_, saveErr := server.Save(t.Context(), &sessionv1.SaveRequest{Session: id, Conversation: &marketv1.Conversation{Intent: &marketv1.Intent{Id: "i"}}})
		begun, beginErr := server.BeginRound(t.Context(), &sessionv1.BeginRoundRequest{Session: id})
		prefix := begun.GetRound() + "-"
		_, err := server.CommitRound(t.Context(), &sessionv1.CommitRoundRequest{Session: id, Round: &sessionv1.Round{Id: begun.GetRound(), Bids: []*marketv1.Bid{
			{Id: prefix + "1", Business: "salon", Start: "ten", Alternatives: []*marketv1.Alternative{{Id: prefix + "2", Start: "noon"}}},
		}}})
		testbed.Must(t, errors.Join(saveErr, beginErr, err))
		return prefix
	}
	old, theirs, current := round("mine"), round("theirs"), round("mine")
	for bid, want := range map[string]error{old + "1": apierror.StaleBid, theirs + "1": apierror.UnknownBid, current + "3": apierror.UnknownBid, "b": apierror.UnknownBid} {
		_, err := server.GetBid(t.Context(), &sessionv1.GetBidRequest{Session: "mine", Bid: bid})
		testbed.Fails(t, err, want)
	}
	found, err := server.GetBid(t.Context(), &sessionv1.GetBidRequest{Session: "mine", Bid: current + "2"})
	testbed.Must(t, err)
	testbed.Same(t, "alternative", found.GetBid(), &marketv1.Bid{Id: current + "2", Business: "salon", Start: "noon"})
}
