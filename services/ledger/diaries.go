package ledger

import (
	"cmp"
	"sync"
	"time"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

const (
	// widestDiary is the most seconds that a diary is widened to, so that it serves several days' rounds.
	widestDiary = 31 * 24 * 60 * 60
	// maxRemembered bounds the diaries and their lines to about 30 MB. Past it, all are forgotten.
	maxRemembered = 100_000
)

// diary is a business's live holds that overlap a span. It never changes.
type diary struct {
	span  schedule.Span
	lines []line
	// booked has each line's claim, ready to send, if every line is confirmed.
	booked *ledgerv1.Busy
}

// line is a live hold. A confirmed one has no expiry.
type line struct {
	claim                *ledgerv1.Claim
	id, session, service string
	expiresAt            int64
}

// diaries remembers busy time between rounds. That is exact only where this
// process makes every write, so with a shared database it remembers nothing.
type diaries struct {
	shared bool

	mu   sync.Mutex
	of   map[string]*diary
	size int
}

// diaryReader is [store.readDiaries].
type diaryReader func(businesses []string, span schedule.Span) (map[string]*diary, int64, error)

// get returns each business's diary for at least the span, and the time in milliseconds by which to judge expiry.
func (c *diaries) get(businesses []string, span schedule.Span, read diaryReader) ([]*diary, int64, error) {
	found, mark := make([]*diary, len(businesses)), &diary{}
	missing, wider := c.recall(businesses, span, found, mark)
	if len(missing) == 0 {
		return found, time.Now().UnixMilli(), nil
	}
	fresh, now, err := read(missing, wider)
	if err != nil {
		return nil, 0, err
	}
	empty := &diary{span: wider}
	for i, business := range businesses {
		if found[i] == nil {
			found[i] = cmp.Or(fresh[business], empty)
		}
	}
	if !c.shared {
		c.remember(businesses, found, mark)
		now = time.Now().UnixMilli()
	}
	return found, now, nil
}

// recall fills in what it knows, and leaves the mark in the place of the rest.
func (c *diaries) recall(businesses []string, span schedule.Span, found []*diary, mark *diary) (missing []string, wider schedule.Span) {
	if c.shared {
		return businesses, span
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.of == nil || c.size > maxRemembered {
		c.of, c.size = map[string]*diary{}, 0
	}
	wider = span
	for i, business := range businesses {
		known := c.of[business]
		if known != nil && !known.span.IsEmpty() && known.span.Within(span) == span {
			found[i] = known
			continue
		}
		if known != nil {
			if both := (schedule.Span{Start: min(wider.Start, known.span.Start), End: max(wider.End, known.span.End)}); both.End-both.Start <= widestDiary {
				wider = both
			}
		}
		c.put(business, mark)
		missing = append(missing, business)
	}
	return missing, wider
}

// remember keeps what was read where the mark still stands: a write since then has removed it.
func (c *diaries) remember(businesses []string, found []*diary, mark *diary) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for i, business := range businesses {
		if c.of[business] == mark {
			c.put(business, found[i])
		}
	}
}

// forget must follow each write to a business's holds, before that is answered.
func (c *diaries) forget(business string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.put(business, nil)
}

func (c *diaries) put(business string, d *diary) {
	if old := c.of[business]; old != nil {
		c.size -= 1 + len(old.lines)
		delete(c.of, business)
	}
	if d != nil {
		c.size += 1 + len(d.lines)
		c.of[business] = d
	}
}
