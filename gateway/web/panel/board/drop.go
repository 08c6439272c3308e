package board

import (
	"cmp"
	"errors"
	"html/template"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/intenthub/intenthub/gateway/web/panel/entries"
	"github.com/intenthub/intenthub/gateway/web/panel/told"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// move is the dialog about an entry that has been dragged.
type move struct {
	// Step is "ask" or "moved", or else a refusal: "taken", "limited", "gone" or "refused".
	Step                           string
	Name, From, FromWho, To, ToWho string
	IsBlock                        bool
	// Form is the address of the entry's own form, filled in.
	Form string
	// Warnings are why the ledger has not moved it yet, and Digest accepts them.
	Warnings []string
	Digest   string
	Notice   template.HTML
}

// drop asks whether to move an entry to where it was dropped. Its POST moves it.
func (c *request) drop() error {
	start, err := c.droppedAt()
	if err != nil {
		return err
	}
	found, err := c.ledger.Agenda.GetEntry(c.R.Context(), &ledgerv1.GetEntryRequest{Business: c.Business, OnlyStaff: c.OnlyStaff, Entry: c.Param("entry")})
	if err != nil {
		return err
	}
	m := c.question(found.GetEntry(), start)
	if !c.Posted() {
		return c.Show(http.StatusOK, "drop", m)
	}
	moved, err := c.ledger.Agenda.MoveEntry(c.R.Context(), &ledgerv1.MoveEntryRequest{
		Business: c.Business, OnlyStaff: c.OnlyStaff, Entry: c.Param("entry"), Start: start, Staff: c.Param("staff"),
		Caution: &ledgerv1.Caution{Accepted: c.Param("accepted")},
	})
	switch {
	case err != nil:
		m.Step = refusalOf(err)
		if m.Step == "" {
			return err
		}
	case moved.GetWarnings() != nil:
		m.Digest = moved.GetWarnings().GetDigest()
		for _, warning := range moved.GetWarnings().GetList() {
			m.Warnings = append(m.Warnings, c.warningText(warning))
		}
	default:
		m.Step, m.ToWho = "moved", moved.GetEntry().GetVisit().GetStaffName()
		m.Notice = told.Notice(c.Language, moved.GetEntry(), moved.GetChanged())
	}
	return c.Show(http.StatusOK, "drop", m)
}

// droppedAt reads a column's date, and a minute that may lie in the day before or after it.
func (c *request) droppedAt() (int64, error) {
	date, err := schedule.ParseDate(c.Param("date"))
	if err != nil {
		return 0, apierror.InvalidField("date", "must be YYYY-MM-DD")
	}
	minute, err := strconv.Atoi(c.Param("minute"))
	if err != nil || minute < -midnight || minute > 2*midnight {
		return 0, apierror.InvalidField("minute", "must be from %d to %d", -midnight, 2*midnight)
	}
	return schedule.NewDay(c.Zone(), date).At(schedule.Clock(minute)), nil
}

func (c *request) question(entry *ledgerv1.Entry, start int64) *move {
	query := url.Values{"date": {c.Listing.Schedule.DayOf(start).Date.String()}, "time": {c.Clock(start)}, "staff": {c.Param("staff")}}
	return &move{
		Step: "ask", Name: entry.GetHold().GetContact().GetName(), IsBlock: entries.KindOf(entry) == "block",
		From: c.When(market.TimeOf(entry.GetVisit()).Start), FromWho: entry.GetVisit().GetStaffName(),
		To: c.When(start), ToWho: c.NameOf(c.Param("staff")),
		Form: "/panel/entry/" + entry.GetHold().GetId() + "?" + query.Encode(),
	}
}

func (c *request) warningText(warning *ledgerv1.Warning) string {
	kind := strings.ToLower(strings.TrimPrefix(warning.GetKind().String(), "WARNING_KIND_"))
	return cmp.Or(c.Word("drop.warning."+kind), c.Word("drop.warning.other"))
}

// refusalOf is empty for a failure, after which it is not known whether the entry has moved.
func refusalOf(err error) string {
	switch refused := apierror.From(err); {
	case errors.Is(refused, apierror.SlotTaken):
		return "taken"
	case errors.Is(refused, apierror.RateLimited):
		return "limited"
	case errors.Is(refused, apierror.HoldReleased):
		return "gone"
	case refused.Status < http.StatusInternalServerError:
		return "refused"
	default:
		return ""
	}
}
