package ledger

import "github.com/intenthub/intenthub/services/ledger/agenda"

// Agenda returns the owners' side of the ledger.
func (s *Server) Agenda() *agenda.Server {
	return &agenda.Server{
		Store: s.store, Placer: s.placer, Reservations: s.reservations, Strangers: s.strangers,
		SendsMail: s.notifier.Mail != nil, Notifier: s.notifier,
	}
}

// Strangers returns the owners' control over strangers.
func (s *Server) Strangers() *agenda.StrangerServer {
	return &agenda.StrangerServer{Agenda: s.Agenda()}
}
