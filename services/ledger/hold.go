package ledger

import (
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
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
	// withdrawn is a hold that an own agent refused or never answered.
	withdrawn status = "withdrawn"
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

// kind is how a hold came about, as the database spells it.
type kind string

const (
	fromMarket kind = "market"
	entered    kind = "entered" // by the owner
	blocked    kind = "block"
)

// actor is who asks for a change. Only an owner can change a visit that has begun.
type actor int

const (
	byCustomer actor = iota
	byOwner
)

// hold is one person's claim on one slot. It carries copies of its bid and
// conversation, so it needs no other service to be read, confirmed or cancelled.
type hold struct {
	id, session, secret, client string
	status                      status
	kind                        kind
	noShow                      bool
	claim                       schedule.Span
	createdAt, expiresAt        int64 // in milliseconds, like the next two
	confirmedAt, releasedAt     *int64
	bid                         *marketv1.Bid
	laterBid                    string // the id under which a later round offered this same hold
	conversation                *marketv1.Conversation
	contact                     *marketv1.Contact
	note                        string
	sequence                    int32  // counts the changes since it was booked
	ref                         string // what an own agent calls the offer
	pending                     pending
}

// lapse expires a hold whose time is up, and reports whether it did.
func (h *hold) lapse(now time.Time) bool {
	due := h.status == held && h.pending.first() != confirming && now.UnixMilli() >= h.expiresAt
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

// confirm books the hold, or begins to with an own agent. It changes nothing on a repeat.
func (h *hold) confirm(now time.Time, contact *marketv1.Contact, note string) (changed bool, err error) {
	switch {
	case !h.isLive():
		return false, h.whyDead()
	case h.contact != nil || h.status == confirmed:
		if !proto.Equal(h.contact, contact) {
			return false, apierror.AlreadyConfirmed
		}
		return false, nil
	case h.pending != nothing:
		return false, apierror.AgentUnavailable
	case h.hasAgent():
		h.pending = confirming
	default:
		h.book(now)
	}
	h.contact, h.note = contact, note
	return true, nil
}

// cancel releases the hold, or begins to with an own agent. It changes nothing on a repeat.
func (h *hold) cancel(now time.Time, by actor) (changed bool, err error) {
	switch {
	case h.status == expired:
		return false, apierror.HoldExpired
	case h.status == released || h.isBeingCancelled():
		return false, nil
	case h.status == confirmed && by == byCustomer && now.Unix() >= h.claim.Start:
		return false, apierror.TooLate
	case h.pending == confirming:
		h.pending = confirmingThenCancelling
	case h.hasAgent():
		h.pending = cancelling
	default:
		h.release(now)
	}
	return true, nil
}

func (h *hold) book(now time.Time) { h.status, h.confirmedAt = confirmed, new(now.UnixMilli()) }

func (h *hold) release(now time.Time) {
	h.status, h.releasedAt = released, new(now.UnixMilli())
	h.sequence++
}

var errAgentMove = apierror.NotSupported.Withf("This business keeps its own diary. Book the new time, and cancel the old one.")

// canMove is nil for a booking that may be given another time.
func (h *hold) canMove(now time.Time, by actor) error {
	switch {
	case h.hasAgent():
		return errAgentMove
	case !h.isLive():
		return h.whyDead()
	case h.status == held:
		return apierror.InvalidField("hold", "only a confirmed booking can be moved; cancel this hold and make another")
	case by == byCustomer && now.Unix() >= h.claim.Start:
		return apierror.TooLate
	}
	return nil
}

func (h *hold) whyDead() error {
	if h.status == expired {
		return apierror.HoldExpired
	}
	return apierror.HoldReleased
}

// chair is what the database keeps from overlapping.
func (h *hold) chair() string {
	if h.hasAgent() {
		return h.id
	}
	return h.bid.GetStaff()
}

func (h *hold) proto() *ledgerv1.Hold {
	var waiting pending
	if h.isLive() {
		waiting = h.pending.first()
	}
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
		Pending:     string(waiting),
	}
}
