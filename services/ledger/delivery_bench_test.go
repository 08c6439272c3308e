package ledger

import (
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// BenchmarkTroubles reports what a healthy business's check costs beside another's 100,000 failed messages, over its cost beside none.
func BenchmarkTroubles(b *testing.B) {
	quiet, crowded := newFixture(b, testbed.SQLite(b)), newFixture(b, testbed.SQLite(b))
	testbed.Must(b, crowded.db.Write(b.Context(), func(tx database.Tx) error {
		tx.Queue(`WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 100000)
			INSERT INTO ledger_outbox (id, channel, topic, receiver, created_at, due_at, failed, problem, business)
			SELECT 'msg_' || n, 'webhook', 'hold' || n, 'rival', n, n, TRUE, 'gone', 'rival' FROM numbers`)
		return nil
	}))
	check := func(f *fixture) time.Duration {
		began := time.Now()
		testbed.Must(b, errorOf(f.Delivery().ListTroubles(b.Context(), &ledgerv1.ListTroublesRequest{Business: "salon"})))
		return time.Since(began)
	}
	var alone, beside time.Duration
	for b.Loop() {
		alone += check(quiet)
		beside += check(crowded)
	}
	b.ReportMetric(float64(beside)/float64(alone), "ratio")
	b.ReportMetric(float64(beside.Microseconds())/float64(b.N), "µs/check")
}
