package calendarsync

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strings"
	"time"

	"github.com/intenthub/intenthub/internal/calendar"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/safehttp"
)

const (
	// readLimit bounds one download, and lease the time for which no other ledger tries it.
	readLimit = 15 * time.Second
	lease     = readLimit + 10*time.Second
	// retryFirst is the pause after a failure, while the calendar still blocks its person.
	retryFirst = 30 * time.Second
	// longestPause bounds what a server's Retry-After can ask for.
	longestPause = 6 * time.Hour
	// largeReaders is how many files that need much memory are read at once.
	largeReaders = 2

	// The days that are read: enough for last month's agenda, and for the longest horizon.
	daysBack, daysAhead = 35, 740
)

// The results of an attempt, as the metric names them.
const (
	resultRead      = "read"
	resultUnclear   = "unclear"
	resultUnchanged = "unchanged"
	resultFailed    = "failed"
)

// attempt is what came of fetching a calendar.
type attempt struct {
	calendar.Reading

	version safehttp.Version
	// readFor names the day, the zone and the owner. With others, the same file gives other busy time.
	readFor   string
	unchanged bool
	problem   error
	// cause is the problem's code. It is empty for a file that was opened, and could not be read.
	cause string
}

// refresh reads a calendar unless another ledger has, and returns when to look again.
func (c *Calendars) refresh(ctx context.Context, from source, large slots) time.Time {
	pause := min(c.poll, retryFirst)
	last, mine, err := c.claim(ctx, from)
	if mine && err == nil {
		got := c.read(ctx, from, last, large)
		if got.problem == nil {
			pause = c.poll
		}
		if ctx.Err() == nil {
			c.report(ctx, from, last, got)
		}
		err = c.store(ctx, from, got)
	}
	if err != nil && ctx.Err() == nil {
		slog.WarnContext(ctx, "cannot store an outside calendar yet", "business", from.business, "error", err)
	}
	return time.Now().Add(pause)
}

// read fetches a calendar. The period moves on each day, so the day's first fetch asks for the file even if it is unchanged.
func (c *Calendars) read(ctx context.Context, from source, last stored, large slots) attempt {
	ctx, cancel := context.WithTimeout(ctx, readLimit)
	defer cancel()
	now := time.Now().Unix()
	today := now / schedule.SecondsPerDay
	owner := c.ownerOf(from)
	got := attempt{readFor: fmt.Sprint(today, " ", from.zone, " ", hash(fmt.Sprint(owner)))}
	if last.readFor != got.readFor {
		last.version = safehttp.Version{}
	}
	file, err := c.client.Fetch(ctx, from.url, last.version)
	if errors.Is(err, safehttp.ErrNotModified) {
		return attempt{unchanged: true}
	}
	if err != nil {
		return attempt{problem: err, cause: fetchCause(err)}
	}
	defer file.Close()
	var held heldSlots
	defer held.release()
	got.version = file.Version
	got.Reading, got.problem = calendar.Read(file, calendar.Query{
		Home:    from.zone,
		Period:  schedule.Span{Start: (today - daysBack) * schedule.SecondsPerDay, End: (today + daysAhead) * schedule.SecondsPerDay},
		Now:     now,
		Owner:   owner,
		OnLarge: func() error { return held.take(ctx, large, c.large) },
	})
	return got
}

// ownerOf gathers what a calendar's person may be called in an invitation.
func (c *Calendars) ownerOf(from source) calendar.Owner {
	owner := calendar.Owner{Address: ownerIn(from.url)}
	business := c.market.Current().Business(from.business)
	if business == nil {
		return owner
	}
	owner.SharedAddress = business.Email
	for _, member := range business.Staff() {
		if member.ID == from.staff {
			owner.Name = member.Name
		}
	}
	return owner
}

// ownerIn finds the mail address in a calendar's URL, where Google puts it.
func ownerIn(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	for segment := range strings.SplitSeq(parsed.Path, "/") {
		if strings.Contains(segment, "@") {
			return strings.TrimSuffix(segment, ".ics")
		}
	}
	return ""
}

// report counts every attempt, and logs a trouble when it is new.
func (c *Calendars) report(ctx context.Context, from source, last stored, got attempt) {
	result := resultRead
	switch {
	case got.unchanged:
		result = resultUnchanged
	case got.problem != nil:
		result = resultFailed
		if got.problem.Error() != last.problem {
			slog.WarnContext(ctx, "cannot read an outside calendar", "business", from.business, "error", got.problem)
		}
	case got.Unclear > 0:
		result = resultUnclear
		if got.Unclear != last.unclear {
			slog.WarnContext(ctx, "an outside calendar has unclear events; their days are blocked", "business", from.business, "events", got.Unclear)
		}
	}
	c.reads.Add(ctx, result, 1)
}
