package agenda

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/ids"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/placing"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// justBegun is how long after its start a walk-in can be entered without a warning, in seconds.
const justBegun = 15 * 60

// unacceptedError undoes a change whose warnings its owner has not accepted.
type unacceptedError struct{ warnings *ledgerv1.Warnings }

func (*unacceptedError) Error() string { return "the change's warnings have not been accepted" }

// warningsIn is nil unless err is an [unacceptedError].
func warningsIn(err error) *ledgerv1.Warnings {
	if unaccepted, is := errors.AsType[*unacceptedError](err); is {
		return unaccepted.warnings
	}
	return nil
}

// checkAccepted is nil if there are no warnings, or exactly those that were accepted.
func checkAccepted(caution *ledgerv1.Caution, all []*ledgerv1.Warning, visits int32) error {
	warnings := &ledgerv1.Warnings{Visits: visits}
	var text strings.Builder
	for _, w := range all {
		if !slices.ContainsFunc(warnings.GetList(), func(earlier *ledgerv1.Warning) bool { return proto.Equal(earlier, w) }) {
			warnings.List = append(warnings.List, w)
			fmt.Fprintln(&text, w.GetKind(), w.GetStart(), w.GetStaffName(), w.GetServiceName(), w.GetSkipped())
		}
	}
	warnings.Digest = hex.EncodeToString(ids.Digest(text.String())[:16])
	if len(all) == 0 || caution.GetAccepted() == warnings.GetDigest() {
		return nil
	}
	return &unacceptedError{warnings}
}

// planWithCaution plans a new place for a booking whose customer has a phone. Unless caution is nil, the plan fails
// while that place has warnings which are not accepted. They are judged under the lock, with the people who really get the visit.
func (s *Server) planWithCaution(ctx context.Context, request placing.Request, known *booking.Booking, phone string, caution *ledgerv1.Caution) (*store.Plan, error) {
	plan, err := s.plan(ctx, request)
	if err != nil || caution == nil || known.Source == booking.Block {
		return plan, err
	}
	ofPhone, err := s.phoneWarnings(ctx, known.Business(), phone)
	if err != nil {
		return nil, err
	}
	checker, err := s.newPlaceChecker(ctx, request.Business, plan)
	if err != nil {
		return nil, err
	}
	return afterPlacing(plan, func(b *booking.Booking) error {
		warnings := slices.Concat(ofPhone, checker.warnings(b))
		if market.IsShared(known.Bid) && !market.IsShared(b.Bid) && len(b.Bid.GetItems()) > 1 {
			warnings = append(warnings, &ledgerv1.Warning{Kind: ledgerv1.WarningKind_WARNING_KIND_ALL_TO_ONE, StaffName: b.Bid.GetStaffName()})
		}
		return checkAccepted(caution, warnings, 1)
	}), nil
}

// afterPlacing is a plan with a further step, which sees the booking in its place and may refuse it.
func afterPlacing(plan *store.Plan, step func(*booking.Booking) error) *store.Plan {
	extended := *plan
	extended.Place = func(b *booking.Booking, taken []schedule.Allocation) ([]schedule.Allocation, error) {
		allocations, err := plan.Place(b, taken)
		if err != nil {
			return nil, err
		}
		return allocations, step(b)
	}
	return &extended
}

func (s *Server) phoneWarnings(ctx context.Context, business, phone string) ([]*ledgerv1.Warning, error) {
	if phone == "" {
		return nil, nil
	}
	blocked, err := s.Store.IsBlocked(ctx, business, phone)
	if !blocked {
		return nil, err
	}
	return []*ledgerv1.Warning{{Kind: ledgerv1.WarningKind_WARNING_KIND_BLOCKED_PHONE}}, nil
}

// placeChecker finds what is unusual about the place that a plan gives a visit.
type placeChecker struct {
	business *market.Business
	// outside has only the events of outside calendars.
	outside *schedule.Diary
}

func (s *Server) newPlaceChecker(ctx context.Context, business *market.Business, plan *store.Plan) (placeChecker, error) {
	events, err := s.Placer.Outside(ctx, business, plan.Reach)
	return placeChecker{business, business.Schedule.NewDiary(events)}, err
}

func (c placeChecker) warnings(b *booking.Booking) (warnings []*ledgerv1.Warning) {
	if b.Span.Start < time.Now().Unix()-justBegun {
		warnings = append(warnings, &ledgerv1.Warning{Kind: ledgerv1.WarningKind_WARNING_KIND_PAST, Start: b.Span.Start})
	}
	if b.Bid.GetNeedsAddress() && b.Address == "" {
		warnings = append(warnings, &ledgerv1.Warning{Kind: ledgerv1.WarningKind_WARNING_KIND_NO_ADDRESS})
	}
	for _, item := range market.Items(b.Bid) {
		service := c.business.Service(item.GetService())
		if service != nil && service.TermsOf(c.business.Schedule.Person(item.GetStaff())) == nil {
			warnings = append(warnings, &ledgerv1.Warning{
				Kind: ledgerv1.WarningKind_WARNING_KIND_NOT_THEIR_SERVICE, StaffName: item.GetStaffName(), ServiceName: item.GetServiceName(),
			})
		}
		if kind, away := c.absence(item, service); away {
			warnings = append(warnings, &ledgerv1.Warning{Kind: kind, Start: b.Span.Start, StaffName: item.GetStaffName()})
		}
	}
	return warnings
}

// absence says why an item's person is not expected at its time. service is nil if it has left the price list.
func (c placeChecker) absence(item *marketv1.Item, service *market.Service) (kind ledgerv1.WarningKind, away bool) {
	plan, step := &c.business.Schedule, &schedule.Service{}
	if service != nil {
		step = &service.Service
	}
	person := plan.Person(item.GetStaff())
	span := market.TimeOf(item)
	switch {
	case !plan.Attends(person, step, span, &schedule.Diary{}):
		return ledgerv1.WarningKind_WARNING_KIND_DAY_OFF, true
	case step.Class == nil && !isInShift(plan, person, span):
		return ledgerv1.WarningKind_WARNING_KIND_OUTSIDE_HOURS, true
	case !plan.Attends(person, step, span, c.outside):
		return ledgerv1.WarningKind_WARNING_KIND_OUTSIDE_EVENT, true
	}
	return kind, false
}

func isInShift(plan *schedule.Schedule, person *schedule.Person, span schedule.Span) bool {
	finder := schedule.Finder{Schedule: plan, Diary: &schedule.Diary{}, Visit: schedule.Block(person, span.End-span.Start), Rule: schedule.InShift}
	_, fits := finder.Place(new(plan.DayOf(span.Start)), span.Start)
	return fits
}
