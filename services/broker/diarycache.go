package broker

import (
	"context"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/sync/semaphore"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

const (
	// maxCachedBytes bounds the cache: about 10,000 full diaries of three people, a month each. The businesses that were asked longest ago go first.
	maxCachedBytes = 192 << 20
	// An entry keeps its business unpacked, which takes about so much for itself and for each service.
	bytesPerBusiness, bytesPerService = 1024, 400
)

// diaryCache keeps the taken time of the businesses that have been asked, so
// that a round reads no bookings. The ledger's feed of changes keeps it exact.
type diaryCache struct {
	ledger ledgerv1.LedgerServiceClient
	loads  *semaphore.Weighted

	mu      sync.Mutex
	cursor  string
	entries *simplelru.LRU[string, *cacheEntry] // by business
	bytes   int
}

// cacheEntry is what is known of one business. Its weeks fit only that version of the business.
type cacheEntry struct {
	business *market.Business
	weeks    diaryWeeks // replaced whole, so that rounds may keep the old
	// changes counts what the feed has said of it. A load that began before the latest is not kept.
	changes int
	// isEdited is set until the first load after an edit of the business.
	isEdited bool
}

func (e *cacheEntry) bytes() int {
	return bytesPerBusiness + bytesPerService*len(e.business.Services) + e.weeks.bytes()
}

func newDiaryCache(ledger ledgerv1.LedgerServiceClient) *diaryCache {
	c := &diaryCache{ledger: ledger, loads: semaphore.NewWeighted(maxLoads)}
	// It fails only for a size below one.
	c.entries, _ = simplelru.NewLRU(maxCachedBytes/bytesPerBusiness, func(_ string, entry *cacheEntry) { c.bytes -= entry.bytes() })
	return c
}

// catchUp forgets all that has changed. It returns the ledger's answer, which has its time and any session's own holds.
func (c *diaryCache) catchUp(ctx context.Context, session string) (*ledgerv1.ListDiaryChangesResponse, error) {
	c.mu.Lock()
	cursor := c.cursor
	c.mu.Unlock()
	page, err := c.ledger.ListDiaryChanges(ctx, &ledgerv1.ListDiaryChangesRequest{Cursor: cursor, Session: session})
	if err != nil {
		return nil, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if page.GetStartAfresh() {
		c.entries.Purge()
	}
	for _, change := range page.GetChanges() {
		if entry, known := c.entries.Peek(change.GetBusiness()); known {
			entry.changes++
			c.setWeeks(entry, entry.weeks.without(schedule.Span{Start: change.GetStart(), End: change.GetEnd()}))
		}
	}
	// If another round has moved the cursor meanwhile, that one stays: at worst a change is heard twice.
	if c.cursor == cursor || page.GetStartAfresh() {
		c.cursor = page.GetCursor()
	}
	return page, nil
}

func (c *diaryCache) setWeeks(entry *cacheEntry, weeks diaryWeeks) {
	c.bytes += weeks.bytes() - entry.weeks.bytes()
	entry.weeks = weeks
}

// diaryUser is one who needs a business's diary. The cache fills in its weeks.
type diaryUser struct {
	business *market.Business
	weeks    diaryWeeks
}

// miss is a user whose weeks are to be loaded, with the state of its entry just before.
type miss struct {
	*diaryUser
	entry   *cacheEntry
	changes int
	// needsLatestMarket is set where the ledger must know the business as the user does, since that says whose calendars count.
	needsLatestMarket bool
}

// recall gives each user the weeks that are cached, and returns those who lack any of the wanted ones. now is the ledger's time.
func (c *diaryCache) recall(users []*diaryUser, wanted weekRange, now int64) (misses []miss) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, user := range users {
		entry, known := c.entries.Get(user.business.ID)
		if !known || entry.business != user.business {
			c.entries.Remove(user.business.ID)
			entry = &cacheEntry{business: user.business, isEdited: known}
			c.entries.Add(user.business.ID, entry)
			c.bytes += entry.bytes()
		}
		if entry.weeks.cover(wanted, now) {
			user.weeks = entry.weeks
		} else {
			misses = append(misses, miss{user, entry, entry.changes, entry.isEdited || user.business.HasCalendars()})
			user.weeks = entry.weeks.current(now)
		}
	}
	c.evict()
	return misses
}

// remember keeps the weeks that were loaded, unless their business has changed or been evicted meanwhile.
func (c *diaryCache) remember(loaded []miss) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, m := range loaded {
		if entry, _ := c.entries.Peek(m.business.ID); entry == m.entry && entry.changes == m.changes {
			entry.isEdited = false
			c.setWeeks(entry, m.weeks)
		}
	}
	c.evict()
}

func (c *diaryCache) evict() {
	for c.bytes > maxCachedBytes {
		c.entries.RemoveOldest()
	}
}
