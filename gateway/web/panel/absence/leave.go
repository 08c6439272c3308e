package absence

import (
	"cmp"
	"net/url"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/locale"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// editAttempts is how often an edit is tried while others keep saving the business first.
const editAttempts = 5

// leave is some closed days of one person. Staff is empty where they are the business's.
type leave struct {
	Staff string
	schedule.Dates
}

// query names the leave in an address or a form.
func (l leave) query() url.Values {
	return url.Values{"staff": {l.Staff}, "date": {l.First.String()}, "last": {l.Last.String()}}
}

// closure writes the days as the catalogue does.
func (l leave) closure() string {
	if l.First == l.Last {
		return l.First.String()
	}
	return l.First.String() + ".." + l.Last.String()
}

func (l leave) isWritten(closure string) bool {
	dates, err := schedule.ParseDates(closure)
	return err == nil && dates == l.Dates
}

func (l leave) addTo(closed []string) []string {
	if slices.ContainsFunc(closed, l.isWritten) {
		return closed
	}
	return append(closed, l.closure())
}

func (l leave) removeFrom(closed []string) []string { return slices.DeleteFunc(closed, l.isWritten) }

// askedLeave reads what [leave.query] has written.
func (c *request) askedLeave() (asked leave, ok bool) {
	dates, err := schedule.ParseDates(c.Param("date") + ".." + c.Param("last"))
	return leave{c.Param("staff"), dates}, err == nil
}

// hasPeople is false where only the whole business can be closed.
func (c *request) hasPeople() bool { return c.IsHosted() && c.Listing.ListsStaff }

// leaves lists those that are not over, in order of their first days.
func (c *request) leaves() (coming []leave) {
	add := func(staff string, closed []schedule.Dates) {
		for _, dates := range closed {
			if dates.Last >= c.Today() {
				coming = append(coming, leave{staff, dates})
			}
		}
	}
	if c.hasPeople() {
		for _, person := range c.Listing.Staff() {
			add(person.ID, person.Leave)
		}
	} else {
		add("", c.Listing.Schedule.Closed)
	}
	slices.SortStableFunc(coming, func(a, b leave) int { return cmp.Compare(a.First, b.First) })
	return coming
}

// shownLeave is a leave as the pages show it.
type shownLeave struct {
	leave

	Text, Visits string
}

func (c *request) showLeave(l leave) *shownLeave {
	days := locale.Of(c.Language).OnDays(l.First.UTC(), l.Last.UTC())
	if l.Last.UTC().Year() != c.Today().UTC().Year() {
		days += l.Last.UTC().Format(" 2006")
	}
	text := c.Word("leave.business", days)
	if l.Staff != "" {
		text = c.Word("leave.person", c.NameOf(l.Staff), days)
	}
	return &shownLeave{l, text, strandedPath + "?" + l.query().Encode()}
}

// editClosed changes the closed days of a person, or of the business, and returns the directory's objections.
func (c *request) editClosed(staff string, change func(closed []string) []string) ([]*directoryv1.Fault, error) {
	ctx := c.R.Context()
	for range editAttempts {
		stored, err := c.auth.Owners.GetBusiness(ctx, &directoryv1.GetBusinessRequest{Business: c.Business})
		if err != nil {
			return nil, err
		}
		business := proto.CloneOf(stored.GetBusiness())
		closed := closedOf(business, staff)
		if closed == nil {
			return nil, apierror.InvalidField("staff", "is nobody at this business")
		}
		*closed = change(*closed)
		answer, err := c.auth.Owners.UpdateBusiness(ctx, &directoryv1.UpdateBusinessRequest{Business: business, Revision: stored.GetRevision()})
		if err != nil {
			return nil, err
		}
		if !answer.GetStale() {
			_ = c.auth.Market.Refresh(ctx) // if this fails, the replica still follows in a moment
			return answer.GetFaults(), nil
		}
	}
	return nil, apierror.Unavailable
}

// closedOf is nil if the business has no such person.
func closedOf(business *directoryv1.Business, staff string) *[]string {
	if staff == "" {
		return &business.Closed
	}
	for _, person := range business.GetStaff() {
		if person.GetId() == staff {
			return &person.Closed
		}
	}
	return nil
}
