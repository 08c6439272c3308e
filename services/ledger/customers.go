package ledger

import (
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/customers"
)

// Customers returns the CustomerService.
func (s *Server) Customers() ledgerv1.CustomerServiceServer {
	keeper := s.keeper()
	return &customers.Server{Book: keeper.Customers, Quotas: s.reservations.Quotas, EraseBooking: keeper.EraseDetails}
}
