package tally

import (
	"cmp"
	"context"
	"encoding/base64"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/cespare/xxhash/v2"
	"google.golang.org/grpc"

	"github.com/intenthub/intenthub/internal/platform/ids"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const (
	reportEvery = 5 * time.Second
	// A call takes about this many searches and businesses at most. That keeps each write short, since bookings may wait behind it.
	batchSearches, batchBusinesses = 500, 500
	// maxWaitingBytes bounds what waits while the directory is away. Further rounds and bookings go uncounted.
	maxWaitingBytes = 64 << 20
	// About what a waiting round or booking takes, and what each business adds to a roster.
	eventBytes, rosterEntryBytes = 1200, 16
)

// Directory takes the reports.
type Directory interface {
	AddSearches(context.Context, *directoryv1.AddSearchesRequest, ...grpc.CallOption) (*directoryv1.AddSearchesResponse, error)
}

// Reporter hands rounds and bookings to the directory, away from their own path.
// A crash loses the last few seconds of them. Its owner must run it.
type Reporter struct {
	Directory Directory

	mu      sync.Mutex
	waiting []event
	rosters Rosters
	bytes   int
	dropped int
}

// event is a round with its roster, or else a booking.
type event struct {
	session string
	round   *Round
	roster  *directoryv1.Roster
	booking *Booking
}

// AddRound notes a round, and gives it the id of its roster: the businesses that its verdicts are for.
func (r *Reporter) AddRound(session string, round *Round, businesses []string) {
	round.Roster = rosterID(businesses)
	r.add(event{session: session, round: round, roster: &directoryv1.Roster{Businesses: businesses}})
}

// AddBooking notes a booking that has just been confirmed.
func (r *Reporter) AddBooking(session string, booking *Booking) {
	r.add(event{session: session, booking: booking})
}

func rosterID(businesses []string) (id uint64) {
	const multiplier = 0x9e3779b97f4a7c15 // odd, so that the order counts and no bit is lost
	for _, business := range businesses {
		id = id*multiplier + xxhash.Sum64String(business)
	}
	return id
}

func (r *Reporter) add(e event) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.bytes > maxWaitingBytes {
		r.dropped++
		return
	}
	if e.round != nil {
		e.roster = r.share(e.round.GetRoster(), e.roster)
	}
	r.waiting = append(r.waiting, e)
	r.bytes += eventBytes + len(e.round.GetVerdicts())
}

// share returns the one copy of a roster that all waiting rounds use.
func (r *Reporter) share(id uint64, roster *directoryv1.Roster) *directoryv1.Roster {
	if known := r.rosters[id]; known != nil {
		return known
	}
	if r.rosters == nil {
		r.rosters = Rosters{}
	}
	r.rosters[id] = roster
	r.bytes += rosterEntryBytes * len(roster.GetBusinesses())
	return roster
}

// Run reports until ctx ends, and once more then.
func (r *Reporter) Run(ctx context.Context) error {
	for tick := time.Tick(reportEvery); ctx.Err() == nil; {
		select {
		case <-tick:
		case <-ctx.Done():
		}
		if err := r.Flush(context.WithoutCancel(ctx)); err != nil {
			slog.WarnContext(ctx, "the owners' results are behind", "error", err)
		}
	}
	return nil
}

// Flush reports all that waits. What it fails to report waits for the next time.
func (r *Reporter) Flush(ctx context.Context) error {
	events, dropped := r.take()
	if dropped > 0 {
		slog.WarnContext(ctx, "some rounds and bookings are missing from the owners' results", "count", dropped)
	}
	// Rounds with one roster change the same counts, so they go together.
	slices.SortFunc(events, func(a, b event) int { return cmp.Compare(a.round.GetRoster(), b.round.GetRoster()) })
	ctx, cancel := context.WithTimeout(ctx, reportEvery)
	defer cancel()
	for len(events) > 0 {
		batch := firstBatch(events)
		if _, err := r.Directory.AddSearches(ctx, batch); err != nil {
			for _, e := range events {
				r.add(e)
			}
			return err
		}
		events = events[len(batch.GetSearches()):]
	}
	return nil
}

func (r *Reporter) take() (events []event, dropped int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	events, dropped = r.waiting, r.dropped
	r.waiting, r.rosters, r.bytes, r.dropped = nil, nil, 0, 0
	return events, dropped
}

// firstBatch has one search for each of the first events.
func firstBatch(events []event) *directoryv1.AddSearchesRequest {
	batch, businesses := &directoryv1.AddSearchesRequest{Rosters: Rosters{}}, 0
	for _, e := range events[:min(len(events), batchSearches)] {
		if e.round != nil && batch.GetRosters()[e.round.GetRoster()] == nil {
			if businesses >= batchBusinesses {
				break
			}
			batch.Rosters[e.round.GetRoster()] = e.roster
			businesses += len(e.roster.GetBusinesses())
		}
		batch.Searches = append(batch.Searches, e.search())
	}
	return batch
}

// search names the customer by a digest, since a session's id opens its bookings.
func (e event) search() *Search {
	digest := ids.Digest("search " + e.session)
	search := &Search{Customer: base64.RawURLEncoding.EncodeToString(digest[:12])}
	if e.round != nil {
		search.Rounds = []*Round{e.round}
	} else {
		search.Bookings = []*Booking{e.booking}
	}
	return search
}
