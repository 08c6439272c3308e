package ledger

import (
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/waiters"
)

// Waiters returns the WaiterService.
func (s *Server) Waiters() ledgerv1.WaiterServiceServer {
	return &waiters.Server{Notifier: s.notifier}
}
