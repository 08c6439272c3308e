package ledger

import (
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/refusal"
	"github.com/intenthub/intenthub/internal/schedule"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// status is a stage in a hold's life, as the database spells it.
type status string

const (
	held      status = "held"
	confirmed status = "confirmed"
	expired   status = "expired"
	released  status = "released"
)

func (s status) proto() ledgerv1.HoldStatus {
	switch s {
	case held:
		return ledgerv1.HoldStatus_HOLD_STATUS_HELD
	case confirmed:
		return ledgerv1.HoldStatus_HOLD_STATUS_CONFIRMED
	case expired:
		return ledgerv1.HoldStatus_HOLD_STATUS_EXPIRED
	default:
		return ledgerv1.HoldStatus_HOLD_STATUS_RELEASED
	}
}

// hold is one person's claim on one slot. It carries copies of its bid and
// conversation, so it needs no other service to be read, confirmed or cancelled.
type hold struct {
	id, session, secret, client string
	status                      status
	claim                       schedule.Span
	createdAt, expiresAt        int64 // in milliseconds, like the next two
	confirmedAt, releasedAt     *int64
	bid                         *marketv1.Bid
	laterBid                    string // the id under which a later round offered this same hold
	conversation                *marketv1.Conversation
	contact                     *marketv1.Contact
	note                        string
}

// lapse expires a hold whose time is up, and reports whether it did.
func (h *hold) lapse(now time.Time) bool {
	due := h.status == held && now.UnixMilli() >= h.expiresAt
	if due {
		h.status = expired
	}
	return due
}

func (h *hold) isLive() bool { return h.status == held || h.status == confirmed }

// isRepeatedBy reports whether holding the bid asks for this same hold again.
// Once booked, a slot in a later round is for another person.
func (h *hold) isRepeatedBy(session string, bid *marketv1.Bid) bool {
	return h.session == session && h.isLive() &&
		(h.bid.GetId() == bid.GetId() || h.laterBid == bid.GetId() || h.status == held && h.bid.GetSlot() == bid.GetSlot())
}

// confirm books the hold. It changes nothing on a repeat.
func (h *hold) confirm(now time.Time, contact *marketv1.Contact, note string) (changed bool, err error) {
	switch h.status {
	case expired:
		return false, refusal.HoldExpired
	case released:
		return false, refusal.HoldReleased
	case confirmed:
		if !proto.Equal(h.contact, contact) {
			return false, refusal.AlreadyConfirmed
		}
		return false, nil
	default:
		h.status, h.confirmedAt, h.contact, h.note = confirmed, new(now.UnixMilli()), contact, note
		return true, nil
	}
}

// cancel releases the hold. It changes nothing on a repeat.
func (h *hold) cancel(now time.Time) (changed bool, err error) {
	switch {
	case h.status == expired:
		return false, refusal.HoldExpired
	case h.status == released:
		return false, nil
	case h.status == confirmed && now.Unix() >= h.claim.Start:
		return false, refusal.TooLate
	default:
		h.status, h.releasedAt = released, new(now.UnixMilli())
		return true, nil
	}
}

func (h *hold) proto() *ledgerv1.Hold {
	return &ledgerv1.Hold{
		Id:          h.id,
		Bid:         h.bid.GetId(),
		Business:    h.bid.GetBusiness(),
		Slot:        h.bid.GetSlot(),
		Status:      h.status.proto(),
		CreatedAt:   h.createdAt,
		ExpiresAt:   h.expiresAt,
		ConfirmedAt: h.confirmedAt,
		ReleasedAt:  h.releasedAt,
		Contact:     h.contact,
	}
}
