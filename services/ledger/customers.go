package ledger

import ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"

// Customers returns the CustomerService.
func (s *Server) Customers() ledgerv1.CustomerServiceServer {
	return ledgerv1.UnimplementedCustomerServiceServer{}
}
