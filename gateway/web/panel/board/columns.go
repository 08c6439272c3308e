package board

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/locale"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// column is one day of a person, of a resource, or of everyone.
type column struct {
	Title, Link, Staff string
	// State is "leave", "off", "closed" or "left" where nobody is at work.
	State           string
	Date            schedule.Date
	Visits          int
	IsToday, HasNow bool
	Bands           []band
	// Lanes stand side by side, so that no block covers another.
	Lanes [][]block

	day    day
	blocks []block
	// isPersons is set where the column is one person's time.
	isPersons bool
}

// band is a stretch behind the blocks, such as a shift or a service's gap.
type band struct {
	Kind string
	At   place
}

// block is an item in a column. A service with a gap has two.
type block struct {
	// Item is not embedded: a template finds an embedded field slowly, which costs a seventh of a full day's page.
	Item *item
	At   place
	// Classes give it its colour and its place.
	Classes string
	// Times is its start and its end, and To its end alone.
	Times, To  string
	IsAfterGap bool
	// VisitMinute is the start of its whole visit, on the column's clock.
	VisitMinute int
}

func (c *request) columns(b *board, days []day, items []*item) ([]*column, error) {
	switch b.View {
	case weekView:
		return c.byDay(b, days, items), nil
	case resourceView:
		return c.byResource(days[0], items)
	default:
		return c.byPerson(b, days[0], items), nil
	}
}

// peopleOf lists those whose hours a board shows.
func (c *request) peopleOf(b *board) []*schedule.Person {
	return slices.DeleteFunc(slices.Clone(c.Listing.Schedule.Staff), func(person *schedule.Person) bool {
		return !b.Hosted || b.Staff != "" && b.Staff != person.ID
	})
}

// newColumn has a band for each shift of some people.
func (c *request) newColumn(title string, d day, people ...*schedule.Person) *column {
	col := &column{Title: title, Date: d.Date, day: d, isPersons: len(people) == 1}
	for _, person := range people {
		for _, shift := range c.Listing.Schedule.ShiftsOn(person, d.Day) {
			col.addBand("shift", shift)
		}
	}
	switch {
	case len(col.Bands) > 0 || len(people) == 0:
	case col.isPersons && people[0].IsOnLeave(d.Date):
		col.State = "leave"
	case c.Listing.Schedule.IsOpen(d.Day):
		col.State = "off"
	default:
		col.State = "closed"
	}
	if col.isPersons {
		col.Staff = people[0].ID
	}
	return col
}

func (col *column) addBand(kind string, span schedule.Span) {
	next := band{Kind: kind, At: col.day.place(span)}
	if !next.At.isEmpty() && !slices.Contains(col.Bands, next) {
		col.Bands = append(col.Bands, next)
	}
}

// byPerson gives someone who has left the staff a column too, while they have entries.
func (c *request) byPerson(b *board, d day, items []*item) (columns []*column) {
	of := map[string]*column{}
	for _, person := range c.peopleOf(b) {
		of[person.ID] = c.newColumn(person.Name, d, person)
		columns = append(columns, of[person.ID])
	}
	for _, it := range items {
		if of[it.staff] == nil && it.span.Overlaps(d.Reach) {
			of[it.staff] = c.newColumn(it.Who, d)
			columns = append(columns, of[it.staff])
			if b.Hosted {
				of[it.staff].State = "left"
			}
		}
		if col := of[it.staff]; col != nil {
			c.addWork(col, it)
		}
	}
	if len(columns) == 0 {
		columns = append(columns, c.newColumn("", d))
	}
	return columns
}

func (c *request) byDay(b *board, days []day, items []*item) (columns []*column) {
	words, people := locale.Of(c.Language), c.peopleOf(b)
	for _, d := range days {
		col := c.newColumn(words.Day(d.Date.UTC()), d, people...)
		col.Link = b.Link(0, "view", dayView, "date", d.Date.String())
		col.IsToday = d.Date == b.Today
		for _, it := range items {
			c.addWork(col, it)
		}
		columns = append(columns, col)
	}
	return columns
}

func (c *request) byResource(d day, items []*item) (columns []*column, err error) {
	stored, err := c.auth.Owners.GetBusiness(c.R.Context(), &directoryv1.GetBusinessRequest{Business: c.Business})
	if err != nil {
		return nil, err
	}
	names := map[string]string{}
	for _, resource := range stored.GetBusiness().GetResources() {
		names[resource.GetId()] = resource.GetName()
	}
	for _, resource := range c.Listing.Schedule.Resources {
		col := c.newColumn(cmp.Or(names[resource.ID], resource.ID), d, c.Listing.Schedule.Staff...)
		col.isPersons, col.Staff = false, ""
		if resource.Count > 1 {
			col.Title += " × " + strconv.Itoa(resource.Count)
		}
		for _, it := range items {
			if it.listed != nil && slices.Contains(it.listed.Uses, resource) && it.span.Overlaps(d.Reach) {
				col.Visits += it.visits()
				c.addBlock(col, it, it.span)
				col.addBand("buffer", schedule.Span{Start: it.span.End, End: it.span.End + it.listed.Buffer})
			}
		}
		columns = append(columns, col)
	}
	return columns, nil
}

// addWork draws an item as its person spends it: with the way there, the gap and the buffer.
func (c *request) addWork(col *column, it *item) {
	if !it.span.Overlaps(col.day.Reach) {
		return
	}
	col.Visits += it.visits()
	if it.listed == nil || !col.isPersons {
		c.addBlock(col, it, it.span)
		return
	}
	col.addBand("travel", schedule.Span{Start: it.span.Start - it.listed.Travel, End: it.span.Start})
	col.addBand("buffer", schedule.Span{Start: it.span.End, End: it.span.End + it.listed.Buffer})
	gap := it.listed.GapIn(it.span)
	if gap.IsEmpty() {
		c.addBlock(col, it, it.span)
		return
	}
	col.addBand("gap", gap)
	c.addBlock(col, it, schedule.Span{Start: it.span.Start, End: gap.Start})
	c.addBlock(col, it, schedule.Span{Start: gap.End, End: it.span.End})
}

// addBlock draws a part of an item, labelled with the times of all that the day has of it.
func (c *request) addBlock(col *column, it *item, part schedule.Span) {
	at := col.day.place(part)
	if at.isEmpty() {
		return
	}
	onDay := it.span.Within(col.day.Reach)
	drawn := block{Item: it, At: at, To: c.Clock(onDay.End), IsAfterGap: part.Start > it.span.Start}
	if onDay.End == col.day.Span().End {
		drawn.To = "24:00"
	}
	drawn.Times = c.Clock(onDay.Start) + "–" + drawn.To
	if it.Movable != "" {
		drawn.VisitMinute = col.day.minute(it.visitStart)
	}
	col.blocks = append(col.blocks, drawn)
}
