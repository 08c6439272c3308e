package board

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/intenthub/intenthub/gateway/web/form"
	"github.com/intenthub/intenthub/gateway/web/panel/entries"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/locale"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// The views, as the address spells them.
const (
	dayView      = "day"
	weekView     = "week"
	resourceView = "resources"
)

const daysInWeek = 7

// board is a day with a column for each person or resource, or a week with one for each day.
type board struct {
	Title, View, Staff   string
	Date, Today          schedule.Date
	Hosted, HasResources bool
	IsOwner              bool
	People               []form.Option
	// Overview is a week of several people, whose entries are only bars.
	Overview bool
	Axis     axis
	Columns  []*column
	Unseen   unseen
	Warnings warnings
	Now      place `json:"-"`
	Version  string
}

// IsWeek reports whether the columns are days.
func (b *board) IsWeek() bool { return b.View == weekView }

// Link leads to this board with the day moved by some periods, and the given parameters changed.
func (b *board) Link(periods int, changes ...string) string {
	if b.IsWeek() {
		periods *= daysInWeek
	}
	query := url.Values{"staff": {b.Staff}, "view": {b.View}, "date": {(b.Date + schedule.Date(periods)).String()}}
	for change := range slices.Chunk(changes, 2) {
		query.Set(change[0], change[1])
	}
	return "/panel?" + query.Encode()
}

// emptyBoard is the board that the address asks for, before anything is read.
func (c *request) emptyBoard() *board {
	b := &board{Date: c.Date(), Today: c.Today(), View: dayView, Staff: cmp.Or(c.OnlyStaff, c.Param("staff")), Hosted: c.IsHosted(), People: c.People()}
	b.IsOwner = c.IsOwner()
	b.HasResources = b.Hosted && c.OnlyStaff == "" && len(c.Listing.Schedule.Resources) > 0
	switch view := c.Param("view"); {
	case view == weekView:
		b.View = view
		b.Overview = b.Staff == "" && len(b.People) > 1 && b.Hosted
	case view == resourceView && b.HasResources:
		b.View, b.Staff = view, ""
	}
	return b
}

func (c *request) board() (*board, error) {
	b := c.emptyBoard()
	days := c.days(b)
	period := schedule.Span{Start: days[0].Reach.Start, End: days[len(days)-1].Reach.End}
	listed, err := entries.List(c.R.Context(), c.ledger.Agenda, &ledgerv1.ListEntriesRequest{Business: c.Business, OnlyStaff: c.OnlyStaff, From: period.Start, To: period.End})
	if err != nil {
		return nil, err
	}
	b.Title = c.title(days)
	b.Unseen = c.unseen()
	b.Warnings = c.warnings(listed)
	items := c.items(listed, days, b.Unseen.kinds)
	items = slices.DeleteFunc(items, func(it *item) bool { return b.Staff != "" && it.staff != b.Staff })
	b.Columns, err = c.columns(b, days, items)
	if err != nil {
		return nil, err
	}
	b.layOut(c.Listing.Schedule.Step)
	b.Version, err = versionOf(b)
	return b, err
}

func (c *request) days(b *board) (days []day) {
	if !b.IsWeek() {
		return []day{newDay(&c.Listing.Schedule, b.Date)}
	}
	monday := b.Date.Monday()
	for date := monday; date < monday+daysInWeek; date++ {
		days = append(days, newDay(&c.Listing.Schedule, date))
	}
	return days
}

func (c *request) title(days []day) string {
	words, first, last := locale.Of(c.Language), days[0].Date, days[len(days)-1].Date
	switch {
	case first != last:
		return words.DayAndMonth(first.UTC()) + " – " + words.Date(last.UTC())
	case first.UTC().Year() != c.Today().UTC().Year():
		return words.Day(first.UTC()) + first.UTC().Format(" 2006")
	default:
		return words.Day(first.UTC())
	}
}
