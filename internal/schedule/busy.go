package schedule

import (
	"slices"

	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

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
			return claim.GetOwnService() == visit.Service && claim.GetStart() == start
		}
		if !slices.ContainsFunc(s.Staff, func(p *Person) bool { return p.ID == claim.GetStaff() }) {
			return false
		}
	}
	return true
}
