// Package calendarsync reads the calendars that members of staff keep elsewhere, and
// stores their busy time, so that every ledger and every restart sees the same.
package calendarsync

import (
	"context"
	"embed"
	"encoding/hex"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/ids"
	"github.com/intenthub/intenthub/internal/platform/safehttp"
	"github.com/intenthub/intenthub/internal/platform/telemetry"
	"github.com/intenthub/intenthub/internal/replica"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/feed"
)

//go:embed migrations
var migrations embed.FS

// Calendars are the outside calendars of a market.
type Calendars struct {
	db     *database.DB
	feed   *feed.Feed
	market *replica.Replica
	client *safehttp.Client
	poll   time.Duration
	large  slots
	reads  *telemetry.Counter
}

// person is a member of staff.
type person struct{ business, staff string }

// source is where a person's calendar is, and the zone of its whole days.
type source struct {
	person
	url  string
	zone *time.Location
}

// New migrates the calendars' tables. Each calendar is read once in every poll.
func New(ctx context.Context, db *database.DB, changes *feed.Feed, replica *replica.Replica, client *safehttp.Client, poll time.Duration) (*Calendars, error) {
	reads := telemetry.NewCounter("calendar.reads", "Attempts to read an outside calendar, by result.", "result",
		resultRead, resultUnclear, resultUnchanged, resultFailed)
	c := &Calendars{db: db, feed: changes, market: replica, client: client, poll: poll, large: make(slots, largeReaders), reads: reads}
	return c, db.Migrate(ctx, "outside", migrations)
}

// Busy is the outside busy time that overlaps a span, by business. A calendar
// that has not been read yet takes the whole span.
func (c *Calendars) Busy(ctx context.Context, businesses []string, span schedule.Span) (map[string][]*ledgerv1.Claim, error) {
	states, owners, err := c.states(ctx, businesses)
	if len(states) == 0 || err != nil {
		return nil, err
	}
	busy := map[string][]*ledgerv1.Claim{}
	for who, state := range states {
		if state.GetReadAt() == 0 {
			busy[who.business] = append(busy[who.business], &ledgerv1.Claim{Staff: who.staff, Start: span.Start, End: span.End})
		}
	}
	return busy, c.reader(owners).Query(ctx, func(row database.Row) error {
		var business string
		claim := &ledgerv1.Claim{}
		err := row.Scan(&business, &claim.Staff, &claim.Start, &claim.End)
		if states[person{business, claim.GetStaff()}].GetReadAt() > 0 {
			busy[business] = append(busy[business], claim)
		}
		return err
	}, `SELECT business, staff, starts_at, ends_at FROM outside_busy WHERE `+c.db.In("business", "$1")+` AND ends_at > $2 AND starts_at < $3 AND ends_at < $4`,
		c.db.List(owners), span.Start, span.End, span.End+longestRow)
}

// States says how the reading of each of a business's calendars stands.
func (c *Calendars) States(ctx context.Context, business string) (listed []*ledgerv1.CalendarState, err error) {
	states, _, err := c.states(ctx, []string{business})
	for _, from := range sourcesOf(c.market.Current().Business(business)) {
		if state := states[from.person]; state != nil {
			listed = append(listed, state)
		}
	}
	return listed, err
}

// states has each person who has a calendar now, and owners lists their businesses.
// What was read from an earlier address does not count.
func (c *Calendars) states(ctx context.Context, businesses []string) (states map[person]*ledgerv1.CalendarState, owners []string, err error) {
	current, addresses := c.market.Current(), map[person]string{}
	if !current.HasCalendars() {
		return nil, nil, nil
	}
	states = map[person]*ledgerv1.CalendarState{}
	for _, id := range businesses {
		sources := sourcesOf(current.Business(id))
		if len(sources) > 0 {
			owners = append(owners, id)
		}
		for _, from := range sources {
			states[from.person] = &ledgerv1.CalendarState{Staff: from.staff}
			addresses[from.person] = from.url
		}
	}
	if len(owners) == 0 {
		return nil, nil, nil
	}
	return states, owners, c.reader(owners).Query(ctx, func(row database.Row) error {
		var business, address string
		state := &ledgerv1.CalendarState{}
		err := row.Scan(&business, &state.Staff, &address, &state.ReadAt, &state.Problem, &state.UnclearEvents, &state.UnclearFrom)
		if who := (person{business, state.GetStaff()}); address == hash(addresses[who]) {
			states[who] = state
		}
		return err
	}, `SELECT business, staff, source, read_at, problem, unclear_events, unclear_from FROM outside_calendars WHERE `+c.db.In("business", "$1"), c.db.List(owners))
}

// reader keeps a hold or a confirm, which asks about one business, from waiting behind searches.
func (c *Calendars) reader(businesses []string) database.Querier {
	if len(businesses) == 1 {
		return c.db.Lookups
	}
	return c.db
}

func sourcesOf(business *market.Business) (sources []source) {
	if business == nil {
		return nil
	}
	for _, member := range business.Staff() {
		if member.Calendar != "" {
			sources = append(sources, source{person{business.ID, member.ID}, member.Calendar, business.Schedule.Zone})
		}
	}
	return sources
}

func hash(text string) string { return hex.EncodeToString(ids.Digest(text)[:16]) }
