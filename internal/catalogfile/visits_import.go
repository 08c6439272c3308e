package catalogfile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// maxVisitBytes keeps the visits of a file within one gRPC message.
const maxVisitBytes = 3 << 20

// VisitFile is a file of bookings that were made elsewhere.
type VisitFile struct {
	// Visits are the rows that could be read, in order.
	Visits []*ledgerv1.ImportedVisit

	name   string
	tables tables
	faults []*ledgerv1.VisitFault // of the other rows
	// owner is the one business that an uploaded file may be about. It is nil for the operator's file.
	owner Item
	// misread has the faults again, by row id, for a page to word.
	misread map[int32]Mistake
}

// Import sends the visits to a ledger. If either side finds a fault, nothing is
// stored and the error lists them all. A dry run stores nothing either way.
func (f *VisitFile) Import(ctx context.Context, to ledgerv1.AgendaServiceClient, dryRun bool) (*ledgerv1.ImportVisitsResponse, error) {
	request := &ledgerv1.ImportVisitsRequest{Visits: f.Visits, DryRun: dryRun || len(f.faults) > 0}
	if proto.Size(request) > maxVisitBytes {
		return nil, fmt.Errorf("%s: its visits take over %d MiB: split the file, and import each part", f.name, maxVisitBytes>>20)
	}
	result, err := to.ImportVisits(ctx, request)
	if err != nil {
		return nil, errors.Join(err, f.explain(nil))
	}
	return result, f.explain(result.GetFaults())
}

// explain lists the file's own faults and the ledger's, in order of row. It is nil if there are none.
func (f *VisitFile) explain(found []*ledgerv1.VisitFault) error {
	faults := slices.Concat(f.faults, found)
	if len(faults) == 0 {
		return nil
	}
	slices.SortStableFunc(faults, func(a, b *ledgerv1.VisitFault) int { return cmp.Compare(a.GetRow(), b.GetRow()) })
	var report strings.Builder
	for _, fault := range faults {
		fmt.Fprintf(&report, "\n%s: %s, %s", f.name, f.tables.rowName(int(fault.GetRow())), f.nameRows(fault.GetProblem()))
	}
	return fmt.Errorf("%s has %s, so nothing was imported:%s", f.name, countFaults(len(faults)), report.String())
}

var citedRow = regexp.MustCompile(`\brow \d+`)

// nameRows adds the sheet to each row that the ledger cites, which knows only row ids.
func (f *VisitFile) nameRows(problem string) string {
	return citedRow.ReplaceAllStringFunc(problem, func(cited string) string {
		return f.tables.rowName(number(strings.TrimPrefix(cited, "row ")))
	})
}
