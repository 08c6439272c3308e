package catalogfile

import (
	"cmp"
	"context"
	"io"
	"slices"

	"google.golang.org/protobuf/proto"

	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// VisitPreview is what importing a file's sound rows would do.
type VisitPreview struct {
	Lines []VisitLine
	// Sound are the visits of the lines without a mistake.
	Sound []*ledgerv1.ImportedVisit
	// Added counts those that are new.
	Added int
}

// VisitLine is one row of a file of visits.
type VisitLine struct {
	Row
	// Visit is nil for a row that could not be read.
	Visit *ledgerv1.ImportedVisit
	// Mistake is nil for a sound row.
	Mistake *Mistake
	// Unchanged is set for a row that was imported before.
	Unchanged bool

	id int32
}

// ReadOwnVisits is [ReadVisits] for a file that a business has uploaded. It needs no column
// for the business, and a row that names another is a mistake. [MistakeOf] says why it failed.
func ReadOwnVisits(owner Item, in io.Reader, encoding string) (*VisitFile, error) {
	file := &VisitFile{owner: owner, misread: map[int32]Mistake{}}
	if err := file.read(in, encoding); err != nil {
		return nil, err
	}
	if proto.Size(&ledgerv1.ImportVisitsRequest{Visits: file.Visits, DryRun: true}) > maxVisitBytes {
		return nil, errTooManyVisits
	}
	return file, nil
}

// Unread lists the headings of the columns that were passed over.
func (f *VisitFile) Unread() []string { return f.tables.unread() }

// Preview has a ledger check the visits. It stores nothing.
func (f *VisitFile) Preview(ctx context.Context, ledger ledgerv1.AgendaServiceClient) (*VisitPreview, error) {
	checked, err := ledger.ImportVisits(ctx, &ledgerv1.ImportVisitsRequest{Visits: f.Visits, DryRun: true})
	if err != nil {
		return nil, err
	}
	faults := map[int32]*ledgerv1.VisitFault{}
	for _, fault := range checked.GetFaults() {
		faults[fault.GetRow()] = fault
	}
	p := &VisitPreview{Added: int(checked.GetAdded())}
	for id, mistake := range f.misread {
		p.Lines = append(p.Lines, VisitLine{Row: f.tables.row(int(id)), Mistake: &mistake, id: id})
	}
	for _, visit := range f.Visits {
		line := VisitLine{Row: f.tables.row(int(visit.GetRow())), Visit: visit, id: visit.GetRow()}
		_, line.Unchanged = slices.BinarySearch(checked.GetUnchangedRows(), visit.GetRow())
		if fault := faults[visit.GetRow()]; fault != nil {
			line.Mistake = new(f.ledgersMistake(visit, fault))
		} else {
			p.Sound = append(p.Sound, visit)
		}
		p.Lines = append(p.Lines, line)
	}
	slices.SortFunc(p.Lines, func(a, b VisitLine) int { return cmp.Compare(a.id, b.id) })
	return p, nil
}

// ledgersMistake puts a ledger's fault in the file's terms.
func (f *VisitFile) ledgersMistake(visit *ledgerv1.ImportedVisit, fault *ledgerv1.VisitFault) Mistake {
	column := fault.GetColumn()
	cell := map[string]string{
		"service": visit.GetService(), "staff": visit.GetStaff(), "start": visit.GetStart(),
		"phone": visit.GetContact().GetPhone(), "email": visit.GetContact().GetEmail(),
	}[column]
	switch cause := fault.GetCause(); {
	case cause == ledgerv1.VisitFaultCause_VISIT_FAULT_CAUSE_OVERLAP:
		return f.overlapWith(fault.GetOverlappedRows())
	case cause == ledgerv1.VisitFaultCause_VISIT_FAULT_CAUSE_NOBODY_WORKS:
		return Mistake{Cause: "start"}
	case cause == ledgerv1.VisitFaultCause_VISIT_FAULT_CAUSE_AMBIGUOUS:
		return Mistake{Cause: "namesakes", Text: cell}
	case column == "start":
		return Mistake{Cause: "date", Text: cell}
	case column == "name":
		return Mistake{Cause: "customer"}
	}
	return Mistake{Cause: column, Text: cell}
}

// overlapWith is the mistake of overlapping those rows, or with none a stored visit.
func (f *VisitFile) overlapWith(rowIDs []int32) Mistake {
	if len(rowIDs) == 0 {
		return Mistake{Cause: "overlap-stored"}
	}
	overlap := Mistake{Cause: "overlap"}
	for _, id := range rowIDs {
		overlap.Rows = append(overlap.Rows, f.tables.row(int(id)))
	}
	return overlap
}
