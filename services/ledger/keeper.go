package ledger

import (
	"github.com/intenthub/intenthub/internal/privacy"
	"github.com/intenthub/intenthub/services/ledger/customers"
	"github.com/intenthub/intenthub/services/ledger/personal"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// Keeper erases and discloses the ledger's personal data.
func (s *Server) Keeper() privacy.Keeper { return s.keeper() }

func (s *Server) keeper() *personal.Keeper {
	return &personal.Keeper{
		Store: s.store, Sweeper: &store.Sweeper{Store: s.store, BeforeErase: customers.Forget},
		Customers: &customers.Book{DB: s.db, Store: s.store}, Reservations: s.reservations, Prover: s.reservations.Prover, Ratings: s.ratings,
	}
}
