package store

import (
	"cmp"
	"time"

	"google.golang.org/protobuf/proto"

	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// Status is a stage in a wait's life.
type Status string

// The stages, as the API names them.
const (
	Unproven Status = "unproven"
	Waiting  Status = "waiting"
	Offered  Status = "offered"
	Booked   Status = "booked"
	Ended    Status = "ended"
)

// IsOpen reports whether a wait may yet lead to a booking.
func (s Status) IsOpen() bool { return s != Booked && s != Ended }

// Channel is the part of a contact that is proven, and is told of offers.
type Channel string

// The channels.
const (
	ByPhone Channel = "phone"
	ByEmail Channel = "email"
)

// Wait is an intent that stands until a fitting time comes free.
type Wait struct {
	ID, Session string
	// Secret and ID make the token of the private page. EmailKey is known only to the mail that proves the address.
	Secret, EmailKey string
	// Conversation is the session's as it was when the wait began.
	Conversation *marketv1.Conversation
	Contact      *marketv1.Contact
	Channel      Channel
	Status       Status
	// CreatedAt, ProvenAt and EndsAt are in milliseconds since the epoch. ProvenAt orders the queue,
	// and is zero until the channel is proven. EndsAt is when the wait runs out: at the end of its last day,
	// or sooner while it is unproven.
	CreatedAt, ProvenAt, EndsAt int64

	// town and place are the keys that a stored wait is filed under.
	town, place string
}

// Intent is what is waited for.
func (w *Wait) Intent() *marketv1.Intent { return w.Conversation.GetIntent() }

// LastDay is the last day that suits, as YYYY-MM-DD.
func (w *Wait) LastDay() string { return cmp.Or(w.Intent().GetDateTo(), w.Intent().GetDate()) }

// Token opens the wait's private page.
func (w *Wait) Token() string { return w.ID + w.Secret }

// Page is the path of the wait's private page.
func (w *Wait) Page() string { return "/w/" + w.Token() }

// Recipient is the phone or the email that is told of offers.
func (w *Wait) Recipient() string {
	if w.Channel == ByEmail {
		return w.Contact.GetEmail()
	}
	return w.Contact.GetPhone()
}

// StatusAt is the status at a time. A wait runs out without a write.
func (w *Wait) StatusAt(now time.Time) Status {
	if w.Status.IsOpen() && now.UnixMilli() >= w.EndsAt {
		return Ended
	}
	return w.Status
}

// RepeatAmong finds the wait that w repeats: one that has not ended, for the same intent, whose recipient
// is in w's contact. A booked one counts, or a late retry would hold a second time. It is nil if there is none.
func (w *Wait) RepeatAmong(others []*Wait, now time.Time) *Wait {
	for _, other := range others {
		recipient := other.Recipient() // empty once the person is forgotten
		isSamePerson := recipient != "" && (recipient == w.Contact.GetPhone() || recipient == w.Contact.GetEmail())
		if other.StatusAt(now) != Ended && isSamePerson && other.wantsTheSameAs(w) {
			return other
		}
	}
	return nil
}

// wantsTheSameAs leaves the intents' ids aside, which differ after a change and its reversal.
func (w *Wait) wantsTheSameAs(other *Wait) bool {
	intent := proto.CloneOf(w.Intent())
	intent.Id = other.Intent().GetId()
	return proto.Equal(intent, other.Intent())
}
