// Package entries reads the entries of an agenda, for the pages that show them.
package entries

import (
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// timed is a visit or one of its items.
type timed interface {
	GetStart() string
	GetEnd() string
}

// SpanOf is the time of a visit or an item, without its buffer.
func SpanOf(of timed) schedule.Span {
	start, _ := time.Parse(time.RFC3339, of.GetStart()) // the ledger wrote both
	end, _ := time.Parse(time.RFC3339, of.GetEnd())
	return schedule.Span{Start: start.Unix(), End: end.Unix()}
}

// ItemsOf lists who does what, and when. A block, and a visit for one service, are one item.
func ItemsOf(entry *ledgerv1.Entry) []*marketv1.Item {
	visit := entry.GetVisit()
	if len(visit.GetItems()) > 0 {
		return visit.GetItems()
	}
	return []*marketv1.Item{{
		Service: visit.GetService(), ServiceName: visit.GetServiceName(),
		Staff: visit.GetStaff(), StaffName: visit.GetStaffName(),
		Start: visit.GetStart(), End: visit.GetEnd(),
	}}
}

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

// IsImported reports whether an entry came from a file of existing visits.
func IsImported(entry *ledgerv1.Entry) bool {
	return entry.GetKind() == ledgerv1.EntryKind_ENTRY_KIND_IMPORTED
}

// DayOf is the date on which an entry starts, as YYYY-MM-DD.
func DayOf(entry *ledgerv1.Entry) string { return entry.GetVisit().GetStart()[:len(time.DateOnly)] }
