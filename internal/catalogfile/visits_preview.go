package catalogfile

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// VisitPreview is what importing a file's sound rows would do.
type VisitPreview struct {
	Lines []VisitLine
	// Sound are the visits of the lines without a mistake.
	Sound []*ledgerv1.ImportedVisit
	// Added and Unchanged count those that are new, and those that were imported before.
	Added, Unchanged int
}

// VisitLine is one row of a file of visits.
type VisitLine struct {
	Row
	// Visit is nil for a row that could not be read.
	Visit *ledgerv1.ImportedVisit
	// Mistake is nil for a sound row.
	Mistake *Mistake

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
	problems := map[int32]string{}
	for _, fault := range checked.GetFaults() {
		problems[fault.GetRow()] = fault.GetProblem()
	}
	p := &VisitPreview{Added: int(checked.GetAdded()), Unchanged: int(checked.GetUnchanged())}
	for id, mistake := range f.misread {
		p.Lines = append(p.Lines, VisitLine{Row: f.tables.row(int(id)), Mistake: &mistake, id: id})
	}
	for _, visit := range f.Visits {
		line := VisitLine{Row: f.tables.row(int(visit.GetRow())), Visit: visit, id: visit.GetRow()}
		if problem, isFaulty := problems[visit.GetRow()]; isFaulty {
			line.Mistake = new(f.ledgersMistake(visit, problem))
		} else {
			p.Sound = append(p.Sound, visit)
		}
		p.Lines = append(p.Lines, line)
	}
	slices.SortFunc(p.Lines, func(a, b VisitLine) int { return cmp.Compare(a.id, b.id) })
	return p, nil
}

// ledgersMistake takes a ledger's fault apart, which is worded "COLUMN: CAUSE".
func (f *VisitFile) ledgersMistake(visit *ledgerv1.ImportedVisit, problem string) Mistake {
	column, cause, _ := strings.Cut(problem, ": ")
	switch column = strings.TrimPrefix(column, "contact."); column {
	case "service":
		return Mistake{Cause: column, Text: visit.GetService()}
	case "staff":
		return Mistake{Cause: column, Text: visit.GetStaff()}
	case "phone":
		return Mistake{Cause: column, Text: visit.GetContact().GetPhone()}
	case "email":
		return Mistake{Cause: column, Text: visit.GetContact().GetEmail()}
	case "name":
		return Mistake{Cause: "customer"}
	case "note":
		return Mistake{Cause: column}
	}
	if !strings.HasPrefix(cause, "overlaps") {
		return Mistake{Cause: "start"}
	}
	overlap := Mistake{Cause: "overlap-stored"}
	for _, cited := range citedPlace.FindAllStringSubmatch(cause, -1) {
		overlap.Cause, overlap.Rows = "overlap", append(overlap.Rows, f.tables.row(number(cited[1])))
	}
	return overlap
}
