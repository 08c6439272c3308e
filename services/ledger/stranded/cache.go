package stranded

import (
	"maps"
	"sync"

	"github.com/intenthub/intenthub/internal/domain/market"
)

// How long a scan is used for, in seconds. The first after an edit is soon repeated,
// because a booking that was placed just before the edit may be stored just after the scan.
const (
	firstScanLife = 30
	laterScanLife = 10 * 60
)

// scan is what was found among all the coming visits of one version of a business.
type scan struct {
	business *market.Business
	// suspects are the bookings that had a problem, waived or not.
	suspects     []string
	hasShortages bool
	// firstAt is when this version was first scanned.
	firstAt, expiresAt int64
}

// scanCache keeps the last scan of each business whose panel is in use. The zero value is empty.
type scanCache struct {
	mu      sync.Mutex
	scans   map[string]scan
	sweptAt int64
}

// get fails if the business has been edited since its last scan, or that is too old.
func (c *scanCache) get(business *market.Business, now int64) (last scan, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	last = c.scans[business.ID]
	return last, last.business == business && now < last.expiresAt
}

func (c *scanCache) put(next scan, now int64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	next.firstAt = now
	if last := c.scans[next.business.ID]; last.business == next.business {
		next.firstAt = last.firstAt
	}
	next.expiresAt = next.firstAt + firstScanLife
	if now >= next.expiresAt {
		next.expiresAt = now + laterScanLife
	}
	if now-c.sweptAt >= laterScanLife {
		maps.DeleteFunc(c.scans, func(_ string, old scan) bool { return old.expiresAt <= now })
		c.sweptAt = now
	}
	if c.scans == nil {
		c.scans = map[string]scan{}
	}
	c.scans[next.business.ID] = next
}
