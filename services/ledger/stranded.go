package ledger

import (
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/agenda"
	"github.com/intenthub/intenthub/services/ledger/stranded"
)

// Stranded returns the StrandedService.
func (s *Server) Stranded() ledgerv1.StrandedServiceServer {
	return &agenda.StrandedServer{Agenda: s.Agenda(), Detector: stranded.NewDetector(s.store)}
}
