package ledger

import ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"

// Waiters returns the WaiterService.
func (s *Server) Waiters() ledgerv1.WaiterServiceServer {
	return ledgerv1.UnimplementedWaiterServiceServer{}
}
