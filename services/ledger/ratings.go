package ledger

import ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"

// Ratings returns the RatingService.
func (s *Server) Ratings() ledgerv1.RatingServiceServer { return s.ratings }
