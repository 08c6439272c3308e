package ledger

import (
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/unseen"
)

// Unseen returns the UnseenService.
func (s *Server) Unseen() ledgerv1.UnseenServiceServer {
	return &unseen.Server{DB: s.db, Store: s.store}
}
