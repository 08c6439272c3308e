package agenda

import (
	"cmp"
	"context"
	"encoding/hex"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/intenthub/intenthub/internal/domain/contact"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/domain/words"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/ids"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/placing"
	"github.com/intenthub/intenthub/services/ledger/store"
)

const (
	// maxImportBusinesses bounds the locks that one import takes.
	maxImportBusinesses = 1000
	maxNote             = 500
)

// importRow is a row that has been read, and is ready to be placed.
type importRow struct {
	number int32
	named  *schedule.Person
	store.Addition
}

// ImportVisits implements the RPC.
func (s *Server) ImportVisits(ctx context.Context, req *ledgerv1.ImportVisitsRequest) (*ledgerv1.ImportVisitsResponse, error) {
	if err := s.Placer.Market.Refresh(ctx); err != nil {
		return nil, err
	}
	response := &ledgerv1.ImportVisitsResponse{}
	rows, err := s.readRows(ctx, req.GetVisits(), response)
	if err != nil {
		return nil, err
	}
	additions := make([]store.Addition, len(rows))
	for i := range rows {
		additions[i] = rows[i].Addition
	}
	place := s.Store.Import
	if req.GetDryRun() || len(response.GetFaults()) > 0 {
		place = s.Store.PreviewImport
	}
	outcomes, err := place(ctx, additions)
	if err != nil {
		return nil, err
	}
	report(response, rows, outcomes)
	return response, nil
}

// readRows gives the rows that have no fault of their own, those with a named person first, and adds the faults of the rest to the response.
func (s *Server) readRows(ctx context.Context, visits []*ledgerv1.ImportedVisit, response *ledgerv1.ImportVisitsResponse) (rows []importRow, err error) {
	var unnamed []importRow
	seen, businesses := map[string]int{}, map[string]bool{}
	for _, visit := range visits {
		row, err := s.readRow(ctx, visit)
		if err != nil && apierror.From(err).Status < http.StatusInternalServerError {
			response.Faults = append(response.Faults, unreadable(visit.GetRow(), err))
			continue
		}
		if err != nil {
			return nil, err
		}
		seen[row.Booking.ID]++
		row.Booking.ID = importedID(row.Booking.ID, seen[row.Booking.ID])
		businesses[visit.GetBusiness()] = true
		if row.named != nil {
			rows = append(rows, row)
		} else {
			unnamed = append(unnamed, row)
		}
	}
	if len(businesses) > maxImportBusinesses {
		return nil, apierror.InvalidField("visits", "may be of at most %d businesses; split the file", maxImportBusinesses)
	}
	// In order of start, whoever is free is never missed for having been given a later visit.
	slices.SortStableFunc(unnamed, func(a, b importRow) int { return cmp.Compare(a.Plan.Reach.Start, b.Plan.Reach.Start) })
	return append(rows, unnamed...), nil
}

// importedID is the same for the same row of any file, so importing it again changes nothing, even after a move or a cancel.
func importedID(description string, occurrence int) string {
	return hex.EncodeToString(ids.Digest(fmt.Sprint(description, occurrence)))[:len(ids.New())]
}

// readRow gives the row's booking a description of itself in the place of an id.
func (s *Server) readRow(ctx context.Context, visit *ledgerv1.ImportedVisit) (row importRow, err error) {
	business := s.Placer.Market.Current().Business(visit.GetBusiness())
	if err := placing.CheckHosted(business); err != nil {
		return row, apierror.InvalidField("business", "%q: %s", visit.GetBusiness(), apierror.From(err).Detail)
	}
	service, err := findByIDOrName("service", visit.GetService(), business.Services, func(s *market.Service) (string, string) { return s.ID, s.Name })
	if err != nil {
		return row, err
	}
	if visit.GetStaff() != "" {
		row.named, err = findByIDOrName("staff", visit.GetStaff(), business.Schedule.Staff, func(p *schedule.Person) (string, string) { return p.ID, p.Name })
		if err != nil {
			return row, err
		}
	}
	start, err := parseStart(visit.GetStart(), business.Schedule.Zone)
	if err != nil {
		return row, err
	}
	if utf8.RuneCountInString(visit.GetNote()) > maxNote {
		return row, apierror.InvalidField("note", "may be at most %d characters", maxNote)
	}
	b := newEntry(business, booking.Imported, ids.New(), service)
	if b.Contact, err = contact.CleanWalkIn(visit.GetContact()); err != nil {
		return row, apierror.FromFault(err)
	}
	b.ID, b.Note = fmt.Sprintln(business.ID, service.ID, start, words.Fold(b.Contact.GetName())), visit.GetNote()
	row.number, row.Booking = visit.GetRow(), b
	row.Plan, err = s.plan(ctx, ownersRequest(business, service, row.named, start))
	return row, err
}

func findByIDOrName[T any](column, text string, items []*T, idAndName func(*T) (id, name string)) (*T, error) {
	var named []*T
	folded := words.Fold(text)
	for _, item := range items {
		id, name := idAndName(item)
		if id == text {
			return item, nil
		}
		if folded == words.Fold(name) || folded == words.Fold(id) {
			named = append(named, item)
		}
	}
	switch len(named) {
	case 0:
		return nil, nameError{apierror.InvalidField(column, "the business has none called %q", text), ledgerv1.VisitFaultCause_VISIT_FAULT_CAUSE_UNKNOWN}
	case 1:
		return named[0], nil
	}
	refusal := apierror.InvalidField(column, "the business has several called %q; give the id", text)
	return nil, nameError{refusal, ledgerv1.VisitFaultCause_VISIT_FAULT_CAUSE_AMBIGUOUS}
}

// parseStart reads an instant, or a wall-clock time in a zone, as seconds since the epoch.
func parseStart(text string, zone *time.Location) (int64, error) {
	if instant, err := time.Parse(time.RFC3339, text); err == nil {
		return instant.Unix(), nil
	}
	dateText, clockText, _ := strings.Cut(text, " ")
	date, dateErr := schedule.ParseDate(dateText)
	clock, clockErr := schedule.ParseClock(clockText)
	if dateErr != nil || clockErr != nil {
		return 0, apierror.InvalidField("start", "%q is not a time such as 2027-05-04 09:30", text)
	}
	return schedule.NewDay(zone, date).At(clock), nil
}
