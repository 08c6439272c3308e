package main

import (
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestTheWaitingServiceIsNeverRequired(t *testing.T) {
	t.Parallel()
	const eight = "gateway intent broker ledger limiter session directory desk"
	front := func(s *settings) { // a gateway and an intent service, with no store
		s.ClusterToken = "a-token-for-the-cluster"
		s.LedgerAddr, s.BrokerAddr, s.LimiterAddr, s.SessionAddr, s.DirectoryAddr, s.DeskAddr = "a:1", "a:2", "a:3", "a:4", "a:5", "a:6"
	}
	for name, c := range map[string]struct {
		names         string
		set           func(*settings)
		runs, reaches bool
	}{
		"one process":              {"", func(*settings) {}, true, true},
		"the eight names":          {eight, func(*settings) {}, true, true},
		"a ledger and its peers":   {"ledger", func(s *settings) { front(s); s.DatabaseURL = "postgres://a" }, true, true},
		"a ledger with no broker":  {"ledger", func(s *settings) { front(s); s.DatabaseURL, s.BrokerAddr = "postgres://a", "" }, false, false},
		"a ledger and its address": {"ledger", func(s *settings) { front(s); s.DatabaseURL, s.WaitingAddr = "postgres://a", "a:7" }, false, false},
		"no names, and addresses":  {"", front, false, false},
		"its address too":          {"", func(s *settings) { front(s); s.WaitingAddr = "a:7" }, false, true},
		"by itself":                {"waiting", func(s *settings) { front(s); s.DatabaseURL = "postgres://a" }, true, true},
	} {
		given := &settings{}
		c.set(given)
		planned, err := newPlan(given, strings.Fields(c.names))
		testbed.Must(t, err)
		testbed.Same(t, name, []bool{planned.runs(optionalPart), planned.reaches(optionalPart)}, []bool{c.runs, c.reaches})
	}
}
