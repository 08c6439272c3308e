package ledger

import (
	"context"

	"github.com/intenthub/intenthub/services/ledger/waiters"
)

// Waiters migrates the WaiterService's table and returns it. Call it once.
func (s *Server) Waiters(ctx context.Context) (*waiters.Server, error) {
	return waiters.New(ctx, waiters.Config{DB: s.db, Notifier: s.notifier, Reservations: s.reservations})
}
