package test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"sync"
	"time"
)

// place is a time with one member of staff.
type place struct {
	Business, Staff string
	Start, End      time.Time
}

// spell is a stretch of real time in which a hold was certainly live at a place:
// from the answer that said so, until the next call that could have changed it was sent.
type spell struct {
	place
	hold     string
	from, to time.Time
}

// promise is what the hub has acknowledged of one booking.
type promise struct {
	session, hold, status string
	at                    place
	events                []string
}

// history is all that the clients and the webhook's receiver have seen.
type history struct {
	mu         sync.Mutex
	operations int
	spells     []spell
	promises   []promise
	violations []string
	// heard lists each hold's events in the order of their first arrival, and ids what each id carried.
	heard map[string][]string
	ids   map[string]string
}

func (h *history) note(change func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	change()
}

func (h *history) violate(format string, args ...any) {
	h.note(func() { h.violations = append(h.violations, fmt.Sprintf(format, args...)) })
}

func (h *history) count() (operations int) {
	h.note(func() { operations = h.operations })
	return operations
}

func event(kind string, at place) string {
	return fmt.Sprint("booking.", kind, " ", at.Start.Unix(), " ", at.Staff)
}

// receive stores each event, and pretends to have failed at one in fifty.
func (h *history) receive(w http.ResponseWriter, r *http.Request) {
	var received struct {
		Type string
		Data struct {
			place
			Hold string
		}
	}
	body, err := io.ReadAll(r.Body)
	if err != nil || json.Unmarshal(body, &received) != nil { // its sender was killed
		w.WriteHeader(http.StatusBadRequest)
		return
	}
	id, hold, text := r.Header.Get("Webhook-Id"), received.Data.Hold, event(received.Type[len("booking."):], received.Data.place)
	h.note(func() {
		switch earlier, known := h.ids[id]; {
		case !known:
			if h.ids[id], h.heard[hold] = hold+text, append(h.heard[hold], text); len(h.ids)%50 == 0 {
				w.WriteHeader(http.StatusInternalServerError)
			}
		case earlier != hold+text:
			h.violations = append(h.violations, "two events under "+id)
		}
	})
}

// overlaps lists the pairs of holds that were live at once at overlapping places.
func (h *history) overlaps() (found []string) {
	slices.SortFunc(h.spells, func(a, b spell) int { return a.from.Compare(b.from) })
	live := map[[2]string][]spell{}
	for _, next := range h.spells {
		chair := [2]string{next.Business, next.Staff}
		live[chair] = slices.DeleteFunc(live[chair], func(s spell) bool { return !s.to.After(next.from) })
		for _, other := range live[chair] {
			if next.to.After(next.from) && other.Start.Before(next.End) && next.Start.Before(other.End) {
				found = append(found, fmt.Sprintf("overlap: %s and %s at %v", other.hold, next.hold, next.place))
			}
		}
		live[chair] = append(live[chair], next)
	}
	return found
}

// misheard lists the holds whose events are not exactly those of their promise, in order.
func (h *history) misheard() (found []string) {
	h.note(func() {
		promised := map[string][]string{}
		for _, p := range h.promises {
			if promised[p.hold] = p.events; h.heard[p.hold] == nil {
				found = append(found, "no event of "+p.hold)
			}
		}
		for hold, heard := range h.heard {
			if !slices.Equal(heard, promised[hold]) {
				found = append(found, fmt.Sprintf("the events of %s are %q, want %q", hold, heard, promised[hold]))
			}
		}
	})
	return found
}

// lost lists the promises that the hub no longer keeps.
func (h *history) lost(c *customer) (found []string) {
	for _, p := range h.promises {
		var stored struct{ Status, Start, Staff string }
		for _, hold := range c.call("session", object{"session": p.session}).Holds {
			if hold.ID == p.hold && hold.ConfirmedAt > 0 {
				stored.Status, stored.Start, stored.Staff = hold.Status, hold.Offer.Start.String(), hold.Offer.Staff
			}
		}
		if stored.Status != p.status || stored.Start != p.at.Start.String() || stored.Staff != p.at.Staff {
			found = append(found, fmt.Sprintf("lost: %s is %s, want %s at %v", p.hold, cmp.Or(stored.Status, "gone"), p.status, p.at))
		}
	}
	return found
}
