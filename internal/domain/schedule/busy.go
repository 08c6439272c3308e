package schedule

import (
	"slices"

	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// FirstFree is the first of the visit's staff who is not busy at start, whatever the hours. It is nil if all are.
func (s *Schedule) FirstFree(visit *Visit, start int64, busy []*ledgerv1.Claim) *Person {
	for _, person := range visit.Staff {
		if s.isFree(person, visit, start, busy) {
			return person
		}
	}
	return nil
}

// isFree reports whether the person can take the visit at start.
//
// A booking outlives its member of staff leaving or getting a new id. Nobody
// knows who will serve it then, so it blocks everyone.
func (s *Schedule) isFree(person *Person, visit *Visit, start int64, busy []*ledgerv1.Claim) bool {
	wanted := visit.Claim(start)
	for _, claim := range busy {
		if claim.GetStart() >= wanted.End || claim.GetEnd() <= wanted.Start {
			continue
		}
		if claim.GetStaff() == person.ID {
			// The asker's own hold stays on offer: holding it again answers that hold.
			return visit.Service != "" && claim.GetOwnService() == visit.Service && claim.GetStart() == start
		}
		if !slices.ContainsFunc(s.Staff, func(p *Person) bool { return p.ID == claim.GetStaff() }) {
			return false
		}
	}
	return true
}
