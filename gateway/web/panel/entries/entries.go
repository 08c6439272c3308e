// Package entries reads the entries of an agenda, for the pages that show them.
package entries

import (
	"time"

	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// KindOf is "block", or else a visit's "held", "confirmed", "no-show" or "gone".
func KindOf(entry *ledgerv1.Entry) string {
	switch status := entry.GetHold().GetStatus(); {
	case status == ledgerv1.HoldStatus_HOLD_STATUS_HELD:
		return "held"
	case status != ledgerv1.HoldStatus_HOLD_STATUS_CONFIRMED:
		return "gone"
	case entry.GetKind() == ledgerv1.EntryKind_ENTRY_KIND_BLOCK:
		return "block"
	case entry.GetNoShow():
		return "no-show"
	default:
		return "confirmed"
	}
}

// DayOf is the date on which an entry starts, as YYYY-MM-DD.
func DayOf(entry *ledgerv1.Entry) string { return entry.GetVisit().GetStart()[:len(time.DateOnly)] }
