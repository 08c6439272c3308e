package ledger

import ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"

// Stranded returns the StrandedService.
func (s *Server) Stranded() ledgerv1.StrandedServiceServer {
	return ledgerv1.UnimplementedStrandedServiceServer{}
}
