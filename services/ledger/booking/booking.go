// Package booking has the rules of one booking's life, from its hold to its end.
// It knows no store and no network: each step takes the time, and reports whether it changed anything.
package booking

import (
	"fmt"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// Status is a stage in a booking's life, as the database spells it.
type Status string

// The stages.
const (
	Held      Status = "held"
	Confirmed Status = "confirmed"
	Expired   Status = "expired"
	Released  Status = "released"
	// Withdrawn is a hold that an own agent refused or never answered.
	Withdrawn Status = "withdrawn"
)

// Source is how a booking came about, as the database spells it.
type Source string

// The sources.
const (
	FromMarket Source = "market"
	Entered    Source = "entered" // by the owner
	Imported   Source = "imported"
	Block      Source = "block" // the owner keeps the time for no customer
)

// Trust is what the hub knew of a customer when they confirmed, as the database spells it.
// It is empty for a hold, an owner's entry, and a booking from before it was recorded.
type Trust string

// The kinds of customer.
const (
	Proven   Trust = "proven"  // by a code that was texted to their phone
	Vouched  Trust = "vouched" // for, by a trusted key or an internal caller
	Stranger Trust = "stranger"
)

// Booking is what was sold to one contact: a hold, a confirmed visit, or an owner's block. It carries
// copies of its bid and conversation, so it needs no other service to be read, confirmed or cancelled.
// What it occupies is kept apart, as allocations.
type Booking struct {
	ID, Session string
	// Secret follows the id in the private link.
	Secret string
	// Client is the limiter's name for whoever made it, and Lease names what counts it against them while it is held.
	Client, Lease string
	Status        Status
	Source        Source
	NoShow        bool
	// Span runs from the visit's start to the end of its last buffer.
	Span schedule.Span
	// These four are in milliseconds since the epoch.
	CreatedAt, ExpiresAt    int64
	ConfirmedAt, ReleasedAt *int64
	Bid                     *marketv1.Bid
	// LaterBid is the id under which a later round offered this same hold.
	LaterBid      string
	Conversation  *marketv1.Conversation
	Contact       *marketv1.Contact
	Note, Address string
	Trust         Trust
	// Network is the limiter's name for a stranger's network.
	Network string
	// ErasureWaits is set while the customer has asked to be erased, and the visit stands.
	ErasureWaits bool
	// Sequence counts the changes since it was booked.
	Sequence int32
	// Replacements counts the holds before it that its customer gave up for free.
	Replacements int32
	// Ref is what an own agent calls the offer.
	Ref     string
	Pending Pending
	// CancelledBy and CancelReason are set from when a cancel is asked for. Only a business gives a reason.
	CancelledBy  Party
	CancelReason string
	// LastChange is what its latest move or correction changed.
	LastChange Change
	// MailRefused and TextRefused are set while the last such message to its customer was refused for good.
	MailRefused, TextRefused bool
	// ChangedByOwner is set by an owner's move or cancel, for those who observe that change. It is not stored.
	ChangedByOwner bool
	// Offer is set on a hold that is being made for someone who waits. It is stored apart, and not read back with the booking.
	Offer *Offer
	// ReplacedBy is the id of the hold that this one gives way to, for those who observe that change. It is not stored.
	ReplacedBy string
}

// Step is one change to a booking.
type Step func(b *Booking, now time.Time) (changed bool, err error)

// Details are what a customer gives to confirm, and what the hub knows of them.
type Details struct {
	Contact       *marketv1.Contact
	Note, Address string
	Trust         Trust
	Network       string
}

// Actor is who asks for a change.
type Actor struct {
	isOwner bool
	notice  time.Duration
	phone   string
	reason  string
	// onlyUnconfirmed is set for someone who means to give up a hold, and not a booking.
	onlyUnconfirmed bool
}

// Owner may change even a visit that has begun.
func Owner() Actor { return Actor{isOwner: true} }

// Because gives an owner's reason for a cancel.
func (a Actor) Because(reason string) Actor {
	a.reason = reason
	return a
}

// OnlyUnconfirmed limits a cancel to a hold that nobody has confirmed.
func (a Actor) OnlyUnconfirmed() Actor {
	a.onlyUnconfirmed = true
	return a
}

func (a Actor) party() Party {
	if a.isOwner {
		return ByBusiness
	}
	return ByCustomer
}

// Customer keeps to the business's notice. The business is nil if it is not known.
func Customer(business *market.Business) Actor {
	if business == nil {
		return Actor{}
	}
	return Actor{notice: business.CancelNotice, phone: business.Phone}
}

// Business is the id of the booking's business.
func (b *Booking) Business() string { return b.Bid.GetBusiness() }

// IsLive reports whether the booking has its time.
func (b *Booking) IsLive() bool { return b.Status == Held || b.Status == Confirmed }

// isConfirmedOrConfirming reports whether the customer has confirmed the hold, even if an own agent is yet to answer.
func (b *Booking) isConfirmedOrConfirming() bool {
	return b.Status == Confirmed || b.Pending.First() == Confirming
}

// Lapse expires a hold whose time is up, and reports whether it did.
func (b *Booking) Lapse(now time.Time) bool {
	due := b.Status == Held && b.Pending.First() != Confirming && now.UnixMilli() >= b.ExpiresAt
	if due {
		b.Status = Expired
	}
	return due
}

// NamedStaff is the id of the person whom the customer asked for by name, if any.
func (b *Booking) NamedStaff() string { return b.Conversation.GetIntent().GetStaff() }

// IsOfBid reports whether this live booking came of the bid with an id.
func (b *Booking) IsOfBid(id string) bool {
	return b.IsLive() && (b.Bid.GetId() == id || b.LaterBid == id)
}

// IsRepeatedBy reports whether a new hold of the same session asks for this one again.
// Once booked, a slot in a later round is for another customer.
func (b *Booking) IsRepeatedBy(other *Booking) bool {
	isSamePerson := other.NamedStaff() == "" || b.Bid.GetStaff() == other.Bid.GetStaff()
	return b.IsOfBid(other.Bid.GetId()) || b.Status == Held && b.Bid.GetSlot() == other.Bid.GetSlot() && isSamePerson
}

// Confirm books the hold, or begins to with an own agent. It changes nothing on a repeat.
func (b *Booking) Confirm(now time.Time, details Details) (changed bool, err error) {
	switch {
	case !b.IsLive():
		return false, b.WhyDead()
	case b.Contact != nil || b.Status == Confirmed:
		if !proto.Equal(b.Contact, details.Contact) {
			return false, apierror.AlreadyConfirmed
		}
		return false, nil
	case b.Bid.GetNeedsAddress() && details.Address == "":
		return false, apierror.InvalidField("address", "is required, since this visit is at the customer's")
	case b.Pending != Nothing:
		return false, apierror.AgentUnavailable
	case b.HasAgent():
		b.Pending = Confirming
	default:
		b.Book(now)
	}
	b.Contact, b.Note, b.Address = details.Contact, details.Note, details.Address
	b.Trust, b.Network = details.Trust, details.Network
	return true, nil
}

// Book marks the booking as confirmed.
func (b *Booking) Book(now time.Time) { b.Status, b.ConfirmedAt = Confirmed, new(now.UnixMilli()) }

// Cancel releases the booking, or begins to with an own agent. It changes nothing on a repeat.
func (b *Booking) Cancel(now time.Time, by Actor) (changed bool, err error) {
	switch {
	case b.Status == Expired:
		return false, apierror.HoldExpired
	case b.Status == Released || b.IsBeingCancelled():
		return false, nil
	case by.onlyUnconfirmed && b.isConfirmedOrConfirming():
		return false, apierror.AlreadyConfirmed.Withf("This hold has been confirmed, so it was not released.")
	case b.IsTooLate(now, by):
		return false, b.tooLate(now, by)
	case b.Pending == Confirming:
		b.Pending = ConfirmingThenCancelling
	case b.HasAgent():
		b.Pending = Cancelling
	default:
		b.release(now)
	}
	b.ChangedByOwner = by.isOwner
	b.CancelledBy = by.party()
	if b.Contact != nil { // or else no erasure could find it
		b.CancelReason = by.reason
	}
	return true, nil
}

// Refuse releases an unconfirmed hold whose customer the business does not take.
func (b *Booking) Refuse(now time.Time) (changed bool, err error) {
	if b.Status != Held || b.Pending != Nothing {
		return false, nil
	}
	changed, err = b.Cancel(now, Actor{})
	b.CancelledBy = ByRefusal
	return changed, err
}

func (b *Booking) release(now time.Time) {
	b.Status, b.ReleasedAt = Released, new(now.UnixMilli())
	b.Sequence++
}

// IsTooLate reports whether a confirmed booking is too near its start for someone to change it.
func (b *Booking) IsTooLate(now time.Time, by Actor) bool {
	return b.Status == Confirmed && !by.isOwner && !now.Add(by.notice).Before(time.Unix(b.Span.Start, 0))
}

func (b *Booking) tooLate(now time.Time, by Actor) error {
	reason, remedy := "The visit has begun.", "Contact the business."
	if now.Unix() < b.Span.Start {
		reason = fmt.Sprintf("This business takes changes until %d minutes before a visit.", by.notice/time.Minute)
	}
	if by.phone != "" {
		remedy = "Contact the business on " + by.phone + "."
	}
	return apierror.TooLate.Withf("%s %s", reason, remedy)
}

// ErrAgentMove refuses to move a booking that an own agent keeps.
var ErrAgentMove = apierror.NotSupported.Withf("This business keeps its own diary. Book the new time, and cancel the old one.")

// CheckMovable is nil for a booking that may be given another time.
func (b *Booking) CheckMovable(now time.Time, by Actor) error {
	switch {
	case b.HasAgent():
		return ErrAgentMove
	case !b.IsLive():
		return b.WhyDead()
	case b.Status == Held:
		return apierror.InvalidField("hold", "only a confirmed booking can be moved; hold another bid with `replaces`")
	case b.IsTooLate(now, by):
		return b.tooLate(now, by)
	}
	return nil
}

// BeginMove is the step before a booking takes a new place. bid, unless empty, is the id under which that was offered.
func (b *Booking) BeginMove(now time.Time, by Actor, bid string) (changed bool, err error) {
	if err := b.CheckMovable(now, by); err != nil {
		return false, err
	}
	if bid != "" {
		b.Bid = proto.CloneOf(b.Bid)
		b.Bid.Id = bid
	}
	b.LaterBid = ""
	b.ChangedByOwner = by.isOwner
	b.Sequence++
	return true, nil
}

// MayBeNoShow reports whether this is a customer's visit that has begun.
func (b *Booking) MayBeNoShow(now time.Time) bool {
	return b.Status == Confirmed && b.Source != Block && now.Unix() >= b.Span.Start
}

// WhyDead is the refusal for a booking that is not live.
func (b *Booking) WhyDead() error {
	if b.Status == Expired {
		return apierror.HoldExpired
	}
	if b.CancelledBy == ByRefusal {
		return apierror.HoldReleased.Withf("The business did not take this booking through the hub, so its time was released. Contact the business.")
	}
	return apierror.HoldReleased
}

// Link is the customer's private page, or "" without an origin. The business knows the id, but not the secret.
func (b *Booking) Link(origin string) string {
	if origin == "" {
		return ""
	}
	return origin + b.Path()
}

// Path is the customer's private page, without an origin.
func (b *Booking) Path() string { return "/b/" + b.Token() }

// Proto is the booking as the API shows it.
func (b *Booking) Proto() *ledgerv1.Hold {
	hold := &ledgerv1.Hold{
		Id: b.ID, Bid: b.Bid.GetId(), Business: b.Business(), Slot: b.Bid.GetSlot(), Status: b.Status.proto(),
		CreatedAt: b.CreatedAt, ExpiresAt: b.ExpiresAt, ConfirmedAt: b.ConfirmedAt, ReleasedAt: b.ReleasedAt, Contact: b.Contact,
		Proven: market.Flag(b.Trust == Proven && b.Contact != nil),
	}
	if b.IsLive() {
		hold.Pending = string(b.Pending.First())
	}
	return hold
}

func (s Status) proto() ledgerv1.HoldStatus {
	switch s {
	case Held:
		return ledgerv1.HoldStatus_HOLD_STATUS_HELD
	case Confirmed:
		return ledgerv1.HoldStatus_HOLD_STATUS_CONFIRMED
	case Expired:
		return ledgerv1.HoldStatus_HOLD_STATUS_EXPIRED
	default:
		return ledgerv1.HoldStatus_HOLD_STATUS_RELEASED
	}
}
