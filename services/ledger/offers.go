package ledger

import ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"

// Offers returns the OfferService.
func (s *Server) Offers() ledgerv1.OfferServiceServer {
	return ledgerv1.UnimplementedOfferServiceServer{}
}
