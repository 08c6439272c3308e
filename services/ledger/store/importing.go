package store

import (
	"context"
	"errors"
	"maps"
	"slices"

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

// Import adds bookings in order, and gives each one's outcome. It stores nothing if any is refused, or on a dry run.
func (s *Store) Import(ctx context.Context, additions []Addition, dryRun bool) (outcomes []Outcome, err error) {
	reaches, ids := map[string]schedule.Span{}, make([]string, len(additions))
	for i, add := range additions {
		reach, known := reaches[add.Booking.Business()]
		if !known {
			reach = add.Plan.Around
		}
		reaches[add.Booking.Business()] = schedule.Span{Start: min(reach.Start, add.Plan.Around.Start), End: max(reach.End, add.Plan.Around.End)}
		ids[i] = add.Booking.ID
	}
	err = s.write(ctx, slices.Collect(maps.Keys(reaches)), func(w *write) error {
		existing, err := database.All(ctx, w.tx, database.Column[string], `SELECT id FROM bookings WHERE `+s.db.In("id", "$1"), s.db.List(ids))
		if err != nil {
			return err
		}
		slices.Sort(existing)
		if outcomes, err = w.insertAll(additions, reaches, existing); err != nil {
			return err
		}
		if dryRun || slices.ContainsFunc(outcomes, func(o Outcome) bool { return o.Refused }) {
			return errNotStored
		}
		return nil
	})
	if errors.Is(err, errNotStored) {
		return outcomes, nil
	}
	return outcomes, err
}

// insertAll takes each business's reach, and the sorted ids of the bookings that exist.
func (w *write) insertAll(additions []Addition, reaches map[string]schedule.Span, existing []string) ([]Outcome, error) {
	taken := map[string]allocationsByDay{}
	for business, reach := range reaches {
		live, err := w.taken(business, reach)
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
		added, err := w.insert(add, diary.overlapping(add.Plan.Around))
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
