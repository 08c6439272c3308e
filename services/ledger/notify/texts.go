package notify

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	"github.com/intenthub/intenthub/internal/platform/sms"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/notify/text"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// The outbox's channels for texts. Each is also its own receiver, so that
// texts which wait for the morning, or for an agent, hold no others back.
const (
	textChannel         = "sms"
	textReminderChannel = "sms-reminder"
	// textAfterAgentChannel has the cancellations that are true only once the business's own agent agrees.
	textAfterAgentChannel = "sms-after-agent"
)

// textTimeout is how long one attempt waits for the gateway.
const textTimeout = 10 * time.Second

var (
	errNight        = errors.New("the reminder waits for the morning")
	errAgentPending = errors.New("the business's agent has not answered the cancel yet")
)

// textNotice is the payload of a text in the outbox. The number and the words are looked up when it is sent.
type textNotice struct {
	Kind text.Kind `json:"kind"`
	// Sequence is the booking's when the text was recorded.
	Sequence int32 `json:"sequence"`
	// Change is what a move changed.
	Change booking.Change `json:"change,omitempty"`
}

func textChannels() []string {
	return []string{textChannel, textReminderChannel, textAfterAgentChannel}
}

// TextsCustomer reports whether a booking's customer is told by text.
func (n *Notifier) TextsCustomer(b *booking.Booking) bool {
	return b.Trust == booking.Proven && n.CanText(b.Contact.GetPhone())
}

// recordTexts adds the texts that a change calls for, and withdraws those that it makes pointless.
func (n *Notifier) recordTexts(tx database.Tx, before, after *booking.Booking, now time.Time) error {
	for _, channel := range outdatedTexts(before, after) {
		n.Outbox.Withdraw(tx, channel, after.ID)
	}
	start, over := time.Unix(after.Span.Start, 0), time.Unix(after.Span.End, 0)
	if !n.TextsCustomer(after) || !now.Before(over) {
		return nil
	}
	if kind, channel := newsForCustomer(before, after); kind != "" && hasNewsForCustomer(after, now) && !onlyEmailChanged(after) {
		if err := n.addText(tx, after, kind, outbox.Message{Channel: channel, Expires: over}); err != nil {
			return err
		}
	}
	hasNewTime := after.Status == booking.Confirmed && (before.Status != booking.Confirmed || before.Sequence != after.Sequence)
	wait := reminderTime(n.localStart(after)).Sub(now)
	if !hasNewTime || wait <= 0 {
		return nil
	}
	return n.addText(tx, after, text.Reminder, outbox.Message{Channel: textReminderChannel, Expires: start, Delay: wait})
}

func outdatedTexts(before, after *booking.Booking) []string {
	switch {
	case before.Trust != booking.Proven || before.Contact == nil:
		return nil
	case after.Contact == nil:
		return textChannels()
	case before.Sequence != after.Sequence:
		return []string{textReminderChannel}
	}
	return nil
}

// newsForCustomer is empty for a change that the customer made, or need not hear of.
func newsForCustomer(before, after *booking.Booking) (kind text.Kind, channel string) {
	was, is := before.Status == booking.Confirmed, after.Status == booking.Confirmed
	switch {
	case !was && is:
		return text.Confirmed, textChannel
	case !was || !after.ChangedByOwner:
		return "", ""
	case !is:
		return text.Cancelled, textChannel
	case after.IsBeingCancelled():
		return text.Cancelled, textAfterAgentChannel
	default:
		return text.Moved, textChannel
	}
}

func (n *Notifier) addText(tx database.Tx, b *booking.Booking, kind text.Kind, m outbox.Message) error {
	payload, err := json.Marshal(textNotice{Kind: kind, Sequence: b.Sequence, Change: b.LastChange})
	if err != nil {
		return err
	}
	m.Topic, m.Business, m.Receiver, m.Payload = b.ID, b.Business(), m.Channel, payload
	n.Outbox.Add(tx, m)
	return nil
}

// textDelivery is not set up without a gateway. Texts that were recorded earlier then wait for one.
func (n *Notifier) textDelivery() outbox.Channel {
	if n.SMS == nil {
		return outbox.Channel{}
	}
	return outbox.Channel{LongestPause: 10 * time.Minute, CauseOf: textCause, Deliver: func(ctx context.Context, m *outbox.Message) error {
		return n.deliverText(ctx, m, time.Now())
	}}
}

func (n *Notifier) deliverText(ctx context.Context, m *outbox.Message, now time.Time) error {
	var notice textNotice
	if err := json.Unmarshal(m.Payload, &notice); err != nil {
		return err
	}
	b, err := n.Store.ByID(ctx, m.Topic)
	if b == nil || err != nil {
		return err
	}
	if notice.Kind == text.Cancelled && b.IsLive() && b.IsBeingCancelled() {
		return errAgentPending
	}
	if !n.TextsCustomer(b) || !notice.isStillTrue(b, now) {
		return nil
	}
	start := n.localStart(b)
	if wait := untilMorning(now.In(start.Location())); wait > 0 && notice.Kind == text.Reminder {
		return outbox.RetryAfter(errNight, wait)
	}
	visit := text.Visit{Business: b.Bid.GetBusinessName(), Start: start, Link: b.Link(n.Origin)}
	words, err := text.About(b.Conversation.GetLanguage(), notice.wording(), visit)
	if err != nil {
		return err
	}
	return n.textCustomer(ctx, b, sms.Message{ID: m.ID, To: b.Contact.GetPhone(), Text: words})
}

// textCustomer makes one attempt, and records whether the number was refused.
func (n *Notifier) textCustomer(ctx context.Context, b *booking.Booking, m sms.Message) error {
	attempt, cancel := context.WithTimeout(ctx, textTimeout)
	defer cancel()
	failure := n.sendText(attempt, m, store.NoticeText)
	isRefused := errors.Is(failure, outbox.ErrPermanent)
	if failure != nil && !isRefused {
		return failure
	}
	if err := n.Store.SetTextRefused(ctx, b, isRefused); err != nil { // failing here would send the text again
		slog.WarnContext(ctx, "cannot record what became of a customer's text", "error", err)
	}
	return failure
}

// wording is the kind of text that says what changed.
func (t textNotice) wording() text.Kind {
	switch {
	case t.Kind != text.Moved:
		return t.Kind
	case t.Change.Has(booking.NewServices) && t.Change.Has(booking.NewTime, booking.NewStaff):
		return text.Changed
	case t.Change.Has(booking.NewServices):
		return text.NewServices
	case t.Change.Has(booking.NewStaff) && t.Change.Has(booking.NewTime):
		return text.MovedToOther
	case t.Change.Has(booking.NewStaff):
		return text.NewStaff
	default:
		return text.Moved
	}
}

// isStillTrue reports whether a text fits its booking as that is now. A customer is not
// texted their own changes, so nothing would correct a text that is out of date.
func (t textNotice) isStillTrue(b *booking.Booking, now time.Time) bool {
	stands := b.Status == booking.Confirmed
	switch t.Kind {
	case text.Cancelled:
		return !stands
	case text.Moved:
		return stands && t.Sequence == b.Sequence
	case text.Reminder:
		return stands && t.Sequence == b.Sequence && now.Unix() < b.Span.Start
	default: // a confirmation, which gives the time as it is now
		return stands
	}
}

// localStart is a visit's start in its business's zone, or with its bid's offset if the business is not known.
func (n *Notifier) localStart(b *booking.Booking) time.Time {
	if business := n.Market.Current().Business(b.Business()); business != nil {
		return time.Unix(b.Span.Start, 0).In(business.Schedule.Zone)
	}
	offered, _ := time.Parse(time.RFC3339, b.Bid.GetStart()) // or else UTC
	return time.Unix(b.Span.Start, 0).In(offered.Location())
}
