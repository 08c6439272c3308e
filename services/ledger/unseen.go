package ledger

import ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"

// Unseen returns the UnseenService.
func (s *Server) Unseen() ledgerv1.UnseenServiceServer {
	return ledgerv1.UnimplementedUnseenServiceServer{}
}
