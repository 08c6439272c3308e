package store

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
)

// Outcome is what became of one booking of an import.
type Outcome struct {
	// Existed is set where a booking with its id was there already.
	Existed bool
	// Refused is set where there was no room. Rivals then has what was taken around its time.
	Refused bool
	Rivals  []schedule.Allocation
}

var errNotStored = errors.New("the import is not to be stored")

// Import adds bookings in order, and gives each one's outcome. It stores nothing if any is refused.
func (s *Store) Import(ctx context.Context, additions []Addition) (outcomes []Outcome, err error) {
	err = s.write(ctx, slices.Collect(maps.Keys(reachesOf(additions))), func(w *write) error {
		outcomes, err = s.placeAll(ctx, w.tx, w, additions)
		if err == nil && slices.ContainsFunc(outcomes, func(o Outcome) bool { return o.Refused }) {
			return errNotStored
		}
		return err
	})
	if errors.Is(err, errNotStored) {
		return outcomes, nil
	}
	return outcomes, err
}

// PreviewImport gives the outcomes that Import would. It only reads, so it holds up no booking.
func (s *Store) PreviewImport(ctx context.Context, additions []Addition) ([]Outcome, error) {
	return s.placeAll(ctx, s.db, preview{ctx, s.db}, additions)
}

// diaries is where an import finds what is taken, and puts its bookings.
type diaries interface {
	taken(business string, span schedule.Span) ([]schedule.Allocation, error)
	insert(add Addition, taken []schedule.Allocation) ([]schedule.Allocation, error)
}

// preview places bookings in the stored diaries, without storing them.
type preview struct {
	ctx context.Context
	db  database.Querier
}

func (p preview) taken(business string, span schedule.Span) ([]schedule.Allocation, error) {
	stored, err := readAllocations(p.ctx, p.db, business, span)
	live, _ := partByExpiry(stored, time.Now())
	return live, err
}

func (preview) insert(add Addition, taken []schedule.Allocation) ([]schedule.Allocation, error) {
	return add.Plan.Place(add.Booking, taken)
}

// reachesOf gives, for each business, the span that some additions' plans look at.
func reachesOf(additions []Addition) map[string]schedule.Span {
	reaches := map[string]schedule.Span{}
	for _, add := range additions {
		reach, known := reaches[add.Booking.Business()]
		if !known {
			reach = add.Plan.Around
		}
		reaches[add.Booking.Business()] = schedule.Span{Start: min(reach.Start, add.Plan.Around.Start), End: max(reach.End, add.Plan.Around.End)}
	}
	return reaches
}

// storedIDs lists, in sorted order, the ids of the additions that are stored already.
func (s *Store) storedIDs(ctx context.Context, q database.Querier, additions []Addition) ([]string, error) {
	ids := make([]string, len(additions))
	for i, add := range additions {
		ids[i] = add.Booking.ID
	}
	stored, err := database.All(ctx, q, database.Column[string], `SELECT id FROM bookings WHERE `+s.db.In("id", "$1"), s.db.List(ids))
	slices.Sort(stored)
	return stored, err
}

func (s *Store) placeAll(ctx context.Context, q database.Querier, into diaries, additions []Addition) ([]Outcome, error) {
	existing, err := s.storedIDs(ctx, q, additions)
	if err != nil {
		return nil, err
	}
	taken := map[string]allocationsByDay{}
	for business, reach := range reachesOf(additions) {
		live, err := into.taken(business, reach)
		if err != nil {
			return nil, err
		}
		taken[business] = allocationsByDay{}
		taken[business].add(live)
	}
	outcomes := make([]Outcome, len(additions))
	for i, add := range additions {
		if _, outcomes[i].Existed = slices.BinarySearch(existing, add.Booking.ID); outcomes[i].Existed {
			continue
		}
		diary := taken[add.Booking.Business()]
		added, err := into.insert(add, diary.overlapping(add.Plan.Around))
		switch {
		case errors.Is(err, apierror.SlotTaken):
			outcomes[i] = Outcome{Refused: true, Rivals: diary.overlapping(add.Plan.Reach)}
		case err != nil:
			return nil, err
		}
		diary.add(added)
	}
	return outcomes, nil
}

// allocationsByDay files allocations under the day, since the epoch, on which they start.
type allocationsByDay map[int64][]schedule.Allocation

func (d allocationsByDay) add(allocations []schedule.Allocation) {
	for _, a := range allocations {
		d[a.Start/schedule.SecondsPerDay] = append(d[a.Start/schedule.SecondsPerDay], a)
	}
}

func (d allocationsByDay) overlapping(span schedule.Span) (found []schedule.Allocation) {
	for day := (span.Start - schedule.MaxClaim) / schedule.SecondsPerDay; day <= span.End/schedule.SecondsPerDay; day++ {
		for _, a := range d[day] {
			if a.Overlaps(span) {
				found = append(found, a)
			}
		}
	}
	return found
}
