package ledger

import ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"

// Delivery returns the DeliveryService.
func (s *Server) Delivery() ledgerv1.DeliveryServiceServer {
	return ledgerv1.UnimplementedDeliveryServiceServer{}
}
