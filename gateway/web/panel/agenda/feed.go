package agenda

import (
	"context"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/web/panel/entries"
	"github.com/intenthub/intenthub/internal/calendar"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/visittext"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// The days that a feed covers: the last week, and the longest horizon.
const feedDaysBack, feedDaysAhead = 7, 731

// feedRefresh is how often a calendar app is asked to fetch the feed.
const feedRefresh = 15 * time.Minute

// feed answers a calendar app.
func (s *server) feed(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := s.auth.Middleware.Enter(r)
	defer cancel()
	w.Header().Set("Cache-Control", "no-store")
	// Not robots.txt: a calendar service that heeds it would never fetch the feed.
	w.Header().Set("X-Robots-Tag", "noindex")
	file, err := s.bookings(ctx, strings.TrimSuffix(strings.ToValidUTF8(r.PathValue("file"), "?"), ".ics"))
	if err != nil {
		s.auth.Middleware.Refuse(w, r, middleware.ProblemJSON, apierror.Settle(ctx, r.Pattern, err))
		return
	}
	w.Header().Set("Content-Type", "text/calendar; charset=utf-8")
	_, _ = w.Write(file) //nolint:gosec // not HTML; fails only if the client has left
}

func (s *server) bookings(ctx context.Context, token string) ([]byte, error) {
	access, err := s.auth.Owners.CheckFeed(ctx, &directoryv1.CheckFeedRequest{Token: token})
	if err != nil {
		return nil, err
	}
	business := s.auth.Market.Current().Business(access.GetBusiness())
	if business == nil { // this gateway's copy of the market is behind
		return nil, apierror.Unavailable
	}
	now := time.Now()
	listed, err := entries.List(ctx, s.ledger.Agenda, &ledgerv1.ListEntriesRequest{
		Business: access.GetBusiness(), From: now.AddDate(0, 0, -feedDaysBack).Unix(), To: now.AddDate(0, 0, feedDaysAhead).Unix(),
		EntriesOnly: true,
	})
	if err != nil {
		return nil, err
	}
	var visits []calendar.Visit
	for _, entry := range listed.GetEntries() {
		if kind := entries.KindOf(entry); kind == "confirmed" || kind == "no-show" {
			visits = append(visits, eventsOf(entry)...)
		}
	}
	if next := listed.GetNext(); next != nil {
		notice, err := s.cutNotice(business, time.Unix(next.GetStart(), 0))
		if err != nil {
			return nil, err
		}
		visits = append(visits, notice)
	}
	return calendar.Feed(now, business.Name, feedRefresh, visits...)
}

// cutNotice is the event that stands where a feed with too many entries stops.
func (s *server) cutNotice(business *market.Business, at time.Time) (calendar.Visit, error) {
	title, err := s.pages.Word(business.Language, "feed.cut")
	return calendar.Visit{ID: "cut-" + business.ID, Title: title, Start: at, End: at.Add(24 * time.Hour), Transparent: true}, err
}

// eventsOf gives an event for each item of a booking. The first has the booking's own id.
func eventsOf(entry *ledgerv1.Entry) []calendar.Visit {
	contact := entry.GetHold().GetContact()
	var events []calendar.Visit
	for i, item := range market.Items(entry.GetVisit()) {
		id, span := entry.GetHold().GetId(), market.TimeOf(item)
		if i > 0 {
			id += "-" + strconv.Itoa(i+1)
		}
		events = append(events, calendar.Visit{
			ID: id, Sequence: entry.GetSequence(), Start: time.Unix(span.Start, 0), End: time.Unix(span.End, 0),
			Title:   visittext.Join(" – ", contact.GetName(), item.GetServiceName(), item.GetStaffName()),
			Place:   entry.GetAddress(),
			Details: visittext.Join("\n", contact.GetPhone(), contact.GetEmail(), entry.GetNote()),
		})
	}
	return events
}
