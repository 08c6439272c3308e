package ledger

import (
	"fmt"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

func visitRow(row int, staff string, start int64) *ledgerv1.ImportedVisit {
	return &ledgerv1.ImportedVisit{
		Row: int32(row), Business: "salon", Service: "cut", Staff: staff, Start: stamp(start), Contact: &marketv1.Contact{Name: fmt.Sprint("Jan ", row)},
	}
}

func (f *fixture) importVisits(visits ...*ledgerv1.ImportedVisit) *ledgerv1.ImportVisitsResponse {
	f.t.Helper()
	response, err := f.owner.ImportVisits(f.t.Context(), &ledgerv1.ImportVisitsRequest{Visits: visits})
	testbed.Must(f.t, err)
	return response
}

func TestImportVisits(t *testing.T) {
	t.Parallel()
	onEachLedger(t, map[string]func(*testing.T, *fixture){
		"OverlapsAreNamedAndNothingIsStored": func(t *testing.T, f *fixture) {
			const overlap = ledgerv1.VisitFaultCause_VISIT_FAULT_CAUSE_OVERLAP
			f.hold(ten + 4*hour)
			got := f.importVisits(visitRow(2, "ola", ten), visitRow(3, "ewa", ten), visitRow(4, "ola", ten+hour/2), visitRow(5, "", ten), visitRow(6, "ola", ten+4*hour))
			testbed.Same(t, "faults", got.GetFaults(), []*ledgerv1.VisitFault{
				{Row: 4, Problem: "start: overlaps row 2", Column: "start", Cause: overlap, OverlappedRows: []int32{2}},
				{Row: 5, Problem: "start: overlaps row 2, row 3", Column: "start", Cause: overlap, OverlappedRows: []int32{2, 3}},
				{Row: 6, Problem: "start: overlaps a visit that is already booked", Column: "start", Cause: overlap},
			})
			testbed.Same(t, "entries", len(f.listed("salon")), 1)
		},
		"APreviewFindsTheSameWhileAnotherWrites": func(t *testing.T, f *fixture) {
			f.hold(ten + 4*hour)
			visits := []*ledgerv1.ImportedVisit{visitRow(2, "ola", ten), visitRow(3, "ola", ten+hour/2), visitRow(4, "ola", ten+4*hour)}
			var preview *ledgerv1.ImportVisitsResponse
			testbed.Must(t, f.db.Write(t.Context(), func(database.Tx) (err error) {
				preview, err = f.owner.ImportVisits(t.Context(), &ledgerv1.ImportVisitsRequest{Visits: visits, DryRun: true})
				return err
			}))
			testbed.Same(t, "faults", len(preview.GetFaults()), 2)
			testbed.Same(t, "answer", preview, f.importVisits(visits...))
		},
		"OneBadRowStoresNothing": func(t *testing.T, f *fixture) {
			got := f.importVisits(visitRow(2, "ola", ten), visitRow(3, "nobody", ten))
			testbed.Same(t, "faults", len(got.GetFaults()), 1)
			testbed.Same(t, "problem", got.GetFaults()[0].GetProblem(), `staff: the business has none called "nobody"`)
			testbed.Same(t, "entries", len(f.listed("salon")), 0)
		},
		"ItSendsNothingAndARepeatChangesNothing": func(t *testing.T, f *fixture) {
			visits := []*ledgerv1.ImportedVisit{visitRow(2, "", ten), visitRow(3, "ola", ten), visitRow(4, "ola", ten+hour)}
			testbed.Same(t, "first", f.importVisits(visits...), &ledgerv1.ImportVisitsResponse{Added: 3})
			testbed.Same(t, "messages", f.messages(), 0)
			cancel := &ledgerv1.CancelEntryRequest{Business: "salon", Entry: f.listed("salon")[2].GetHold().GetId()}
			testbed.Must(t, errorOf(f.owner.CancelEntry(t.Context(), cancel)))
			before := f.listed("salon")
			testbed.Same(t, "repeat", f.importVisits(visits...), &ledgerv1.ImportVisitsResponse{Unchanged: 3, UnchangedRows: []int32{2, 3, 4}})
			testbed.Same(t, "entries", f.listed("salon"), before)
		},
		"TenThousandRowsGoInAtOnce": func(t *testing.T, f *fixture) {
			visits := make([]*ledgerv1.ImportedVisit, 10_000)
			for n := range visits {
				visits[n] = visitRow(n+2, []string{"", "ola"}[n%2], ten+int64(n/20)*day+int64(n%20/2)*hour)
			}
			testbed.Same(t, "first", f.importVisits(visits...), &ledgerv1.ImportVisitsResponse{Added: 10_000})
			testbed.Same(t, "repeat", f.importVisits(visits...).GetUnchanged(), 10_000)
		},
	})
}
