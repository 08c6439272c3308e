// Package stranded finds the visits that an edit of a business has left without
// their person, time or service, and works out where else they could go.
//
// Nothing marks a visit as stranded. It is judged against the business as it is
// now, so every kind of edit is covered, and one that is taken back leaves no trace.
package stranded

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// Problem is an obstacle to one item of a visit.
type Problem struct {
	store.Work

	Obstacle schedule.Obstacle
}

// Waiver is the choice to keep the item in spite of the problem.
func (p Problem) Waiver() store.Waiver {
	return store.Waiver{Booking: p.Booking, Service: p.Service, Staff: p.Staff, Start: p.Start, Obstacle: p.Obstacle}
}

// Bookings gives the ids of the problems' bookings, each once, in the problems' order.
func Bookings(problems []Problem) (ids []string) {
	seen := map[string]bool{}
	for _, problem := range problems {
		if !seen[problem.Booking] {
			seen[problem.Booking] = true
			ids = append(ids, problem.Booking)
		}
	}
	return ids
}

// Detector finds problems. Its methods take the present in seconds, and answer in order of start.
// They leave out items that are over, and problems that the business has waived.
type Detector struct {
	store *store.Store
	scans scanCache
}

// NewDetector returns one that has scanned nothing yet.
func NewDetector(bookings *store.Store) *Detector { return &Detector{store: bookings} }

// scanAll judges all of a business's coming visits, remembers which had a problem, and deletes the waivers that have lapsed.
func (d *Detector) scanAll(ctx context.Context, business *market.Business, now int64) ([]Problem, error) {
	// The waivers are read first, so that none is newer than the work that it is compared with.
	waived, err := d.store.ComingWaivers(ctx, business.ID, now)
	if err != nil {
		return nil, err
	}
	work, err := d.store.ComingWork(ctx, business.ID, now)
	if err != nil {
		return nil, err
	}
	short, err := d.shortages(ctx, business, schedule.Span{Start: now, End: math.MaxInt64})
	if err != nil {
		return nil, err
	}
	problems := judge(business, work, short, now)
	if err := d.store.DeleteWaivers(ctx, lapsed(waived, problems)); err != nil {
		return nil, err
	}
	d.scans.put(scan{business: business, suspects: Bookings(problems), hasShortages: len(short) > 0}, now)
	return d.unwaived(ctx, problems)
}

// Find judges a business's coming visits, but mostly without reading anything. Only an edit strands a visit, so while
// the business is the one that was last scanned, only the visits that had a problem then are judged again.
func (d *Detector) Find(ctx context.Context, business *market.Business, now int64) ([]Problem, error) {
	last, ok := d.scans.get(business, now)
	if !ok {
		return d.scanAll(ctx, business, now)
	}
	if len(last.suspects) == 0 {
		return nil, nil
	}
	return d.judgeSome(ctx, business, last.suspects, last.hasShortages, now)
}

// Of judges one of the business's bookings.
func (d *Detector) Of(ctx context.Context, business *market.Business, id string, now int64) ([]Problem, error) {
	return d.judgeSome(ctx, business, []string{id}, true, now)
}

func (d *Detector) judgeSome(ctx context.Context, business *market.Business, ids []string, withShortages bool, now int64) ([]Problem, error) {
	work, err := d.store.ComingWorkOf(ctx, ids, now)
	if len(work) == 0 {
		return nil, err
	}
	var short map[string]schedule.Obstacle
	if withShortages {
		if short, err = d.shortages(ctx, business, spanOf(work)); err != nil {
			return nil, err
		}
	}
	return d.unwaived(ctx, judge(business, work, short, now))
}

// spanOf covers the items, and their buffers.
func spanOf(work []store.Work) schedule.Span {
	span := work[0].Span
	for _, item := range work {
		span.Start = min(span.Start, item.Start)
		span.End = max(span.End, item.End+schedule.MaxBuffer)
	}
	return span
}

func (d *Detector) shortages(ctx context.Context, business *market.Business, span schedule.Span) (map[string]schedule.Obstacle, error) {
	taken, err := d.store.UnitAllocations(ctx, business.ID, span)
	return business.Schedule.Shortages(taken), err
}

func (d *Detector) unwaived(ctx context.Context, problems []Problem) ([]Problem, error) {
	if len(problems) == 0 {
		return nil, nil
	}
	waived, err := d.store.Waivers(ctx, Bookings(problems))
	return slices.DeleteFunc(problems, func(p Problem) bool { return waived[p.Waiver()] }), err
}

// judge takes the shortages by their owners, which are bookings and runs of classes.
func judge(business *market.Business, work []store.Work, short map[string]schedule.Obstacle, now int64) (problems []Problem) {
	for _, item := range work {
		if item.End <= now {
			continue
		}
		for _, obstacle := range business.Obstacles(item.Staff, item.Service, item.Span) {
			problems = append(problems, Problem{item, obstacle})
		}
		if obstacle := cmp.Or(short[item.Booking], short[schedule.ClassOwner(item.Service, item.Start)]); obstacle != "" {
			problems = append(problems, Problem{item, obstacle})
		}
	}
	slices.SortStableFunc(problems, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(a.Booking, b.Booking), cmp.Compare(a.Position, b.Position))
	})
	return problems
}
