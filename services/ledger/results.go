package ledger

import ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"

// Results returns the ResultService.
func (s *Server) Results() ledgerv1.ResultServiceServer {
	return ledgerv1.UnimplementedResultServiceServer{}
}
