package schedule

import (
	"slices"

	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// isFree reports whether the person can take the visit at start.
func (s *Schedule) isFree(person *Person, visit *Visit, start int64, busy []*ledgerv1.Claim) bool {
	wanted, othersBusy := visit.Claim(start), false
	for _, claim := range busy {
		switch {
		case !overlaps(claim, wanted):
		case claim.GetStaff() != person.ID:
			othersBusy = true
		default:
			// The asker's own hold stays on offer: holding it again answers that hold.
			return claim.GetOwnService() == visit.Service && claim.GetStart() == start
		}
	}
	return !othersBusy || s.hasSpareHands(wanted, busy)
}

// hasSpareHands reports whether fewer people are claimed during wanted than the
// business has. A booking outlives its member of staff leaving or being given a
// new id, and then it needs one of those who remain.
func (s *Schedule) hasSpareHands(wanted Span, busy []*ledgerv1.Claim) bool {
	claimed := make([]string, 0, 8)
	for _, claim := range busy {
		if overlaps(claim, wanted) && !slices.Contains(claimed, claim.GetStaff()) {
			claimed = append(claimed, claim.GetStaff())
		}
	}
	return len(claimed) < len(s.Staff)
}

func overlaps(claim *ledgerv1.Claim, span Span) bool {
	return claim.GetStart() < span.End && span.Start < claim.GetEnd()
}
