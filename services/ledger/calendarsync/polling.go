package calendarsync

import (
	"container/list"
	"context"
	"sync"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
)

const (
	// tick is how soon a new or due calendar is noticed.
	tick = 250 * time.Millisecond
	// One business has only a few of the readers, so its slow addresses delay nobody else's.
	readers, readersPerBusiness = 64, 4
)

// poller decides which calendars are read next. Only Run's goroutine touches it.
type poller struct {
	version market.Version
	jobs    map[source]*job
	// waiting has the *job of each calendar that is due, oldest first.
	waiting    list.List
	running    int
	byBusiness map[string]*usage
}

// job is one calendar's polling.
type job struct {
	source

	due time.Time
	// isPending is set while it waits or is being read.
	isPending bool
}

// usage is what one business is using.
type usage struct {
	running int
	// large lets the business read one large file at a time.
	large slots
}

// Run reads each calendar when it is due, and deletes what is stored of removed ones, until ctx ends.
func (c *Calendars) Run(ctx context.Context) error {
	var group sync.WaitGroup
	defer group.Wait()
	group.Go(func() { c.keepDeletingRemoved(ctx) })
	p := &poller{byBusiness: map[string]*usage{}}
	finished := make(chan *job, readers)
	for ticks := time.Tick(tick); ; {
		select {
		case <-ticks:
			p.follow(c.market.Current())
			p.queueDue(time.Now())
		case j := <-finished:
			p.finish(j)
		case <-ctx.Done():
			return nil
		}
		for j := p.next(); j != nil; j = p.next() {
			large := p.byBusiness[j.business].large
			group.Go(func() {
				j.due = c.refresh(ctx, j.source, large)
				finished <- j
			})
		}
	}
}

// follow takes up the market's calendars if they have changed.
func (p *poller) follow(current *market.Market) {
	if current.Versions().Calendars == p.version {
		return
	}
	jobs := map[source]*job{}
	for _, from := range allSources(current) {
		jobs[from] = p.jobs[from]
		if jobs[from] == nil {
			jobs[from] = &job{source: from}
		}
	}
	p.version, p.jobs = current.Versions().Calendars, jobs
}

func (p *poller) queueDue(now time.Time) {
	for _, j := range p.jobs {
		if !j.isPending && now.After(j.due) {
			j.isPending = true
			p.waiting.PushBack(j)
		}
	}
}

// next gives a reader to the longest waiting calendar whose business may have one. It returns nil if there is none.
func (p *poller) next() *job {
	for place := p.waiting.Front(); place != nil && p.running < readers; {
		current := place
		place = place.Next()
		j := current.Value.(*job)
		if p.jobs[j.source] != j { // it has been removed
			p.waiting.Remove(current)
			continue
		}
		if p.byBusiness[j.business] == nil {
			p.byBusiness[j.business] = &usage{large: make(slots, 1)}
		}
		if used := p.byBusiness[j.business]; used.running < readersPerBusiness {
			used.running++
			p.running++
			p.waiting.Remove(current)
			return j
		}
	}
	return nil
}

func (p *poller) finish(j *job) {
	j.isPending = false
	p.running--
	used := p.byBusiness[j.business]
	used.running--
	if used.running == 0 {
		delete(p.byBusiness, j.business)
	}
}

func allSources(current *market.Market) (sources []source) {
	for entry := range current.AllEntries() {
		for _, outside := range entry.Calendars {
			sources = append(sources, source{person{entry.ID, outside.Staff}, outside.URL, entry.Zone})
		}
	}
	return sources
}
