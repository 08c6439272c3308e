package ledger

import (
	"github.com/intenthub/intenthub/internal/tally"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/results"
)

// Results returns the ResultService.
func (s *Server) Results() ledgerv1.ResultServiceServer {
	return &results.Server{DB: s.db, Placer: s.placer}
}

// Tally reports customers' bookings to the directory. Its owner must run it.
func (s *Server) Tally() *tally.Reporter { return s.tally }
