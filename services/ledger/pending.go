package ledger

import "time"

// pending is what the hub has asked a business's own agent, and has no answer to yet.
type pending string

const (
	nothing    pending = ""
	holding    pending = "hold"
	confirming pending = "confirm"
	cancelling pending = "cancel"
	// confirmingThenCancelling is a cancel that waits its turn.
	confirmingThenCancelling pending = "confirm,cancel"
)

// first is the call to make now.
func (p pending) first() pending {
	if p == confirmingThenCancelling {
		return confirming
	}
	return p
}

// hasAgent reports whether the hold is with a business's own agent, which then has the last word on it.
func (h *hold) hasAgent() bool { return h.ref != "" }

// answered records the agent's yes or no to a call. It changes nothing if
// another process has already recorded it.
func (h *hold) answered(call pending, yes bool, now time.Time) (changed bool) {
	if h.pending.first() != call {
		return false
	}
	cancelNext := h.pending == confirmingThenCancelling
	h.pending = nothing
	switch {
	case call == holding && !yes:
		h.status = withdrawn
	case call == confirming && !yes:
		h.status, h.contact, h.note = expired, nil, ""
	case call == confirming:
		if h.book(now); cancelNext {
			h.pending = cancelling
		}
	case call == cancelling && yes && h.isLive():
		h.release(now)
	}
	return true
}

// abandon gives up a hold that the agent has not answered. The customer never
// sees it, and the agent is told to cancel it.
func (h *hold) abandon(time.Time) (changed bool, err error) {
	if changed = h.pending == holding; changed {
		h.status, h.pending = withdrawn, cancelling
	}
	return changed, nil
}

// isSeen reports whether the customer was ever told of the hold.
func (h *hold) isSeen() bool { return h.status != withdrawn && h.pending != holding }

func (h *hold) isBeingCancelled() bool {
	return h.pending == cancelling || h.pending == confirmingThenCancelling
}
