package feed

import (
	"context"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/ids"
)

// memoryLog keeps the latest changes in a ring. Its cursor is its own id and a count of changes.
type memoryLog struct {
	id    string
	mu    sync.Mutex
	ring  []Change
	count int
}

func newMemoryLog() *memoryLog { return &memoryLog{id: ids.New() + " "} }

func (*memoryLog) record(database.Tx, []Change) {}

func (l *memoryLog) recorded(changes []Change) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, change := range changes {
		if len(l.ring) < maxChanges {
			l.ring = append(l.ring, change)
		} else {
			l.ring[l.count%maxChanges] = change
		}
		l.count++
	}
}

func (l *memoryLog) since(_ context.Context, cursor string) (Page, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	page := Page{Cursor: l.id + strconv.Itoa(l.count), Now: time.Now().UnixMilli()}
	count, isOurs := strings.CutPrefix(cursor, l.id)
	seen, err := strconv.Atoi(count)
	page.Reset = !isOurs || err != nil || seen < l.count-len(l.ring)
	for ; !page.Reset && seen < l.count; seen++ {
		page.Changes = append(page.Changes, l.ring[seen%maxChanges])
	}
	return page, nil
}

func (*memoryLog) trim(context.Context) error { return nil }
