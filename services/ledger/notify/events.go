// Package notify tells businesses and customers of changes to bookings, by webhook, by mail and by text.
// Messages go through the outbox, in the change's own transaction.
package notify

import (
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/visittext"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/mail"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	"github.com/intenthub/intenthub/internal/platform/safehttp"
	"github.com/intenthub/intenthub/internal/platform/sms"
	"github.com/intenthub/intenthub/internal/platform/telemetry"
	"github.com/intenthub/intenthub/internal/replica"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/notify/email"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// The outbox's channels for notices. Every message's topic is its booking's id.
const (
	webhookChannel  = "webhook"
	businessChannel = "business-mail"
	customerChannel = "customer-mail"
	reminderChannel = "reminder"
)

const remindBefore = 24 * time.Hour

// Notifier records and delivers notices.
type Notifier struct {
	Store  *store.Store
	Outbox *outbox.Box
	Market *replica.Replica
	Client *safehttp.Client
	// Mail may be nil. Mail then waits in the outbox.
	Mail *mail.Sender
	// SMS may be nil. Nobody is then texted.
	SMS          *sms.Sender
	TextOutcomes *telemetry.Counter
	// Origin is the base of the private links.
	Origin string
}

// Record adds whatever a change calls for to the outbox. Every write passes here, so no way in can forget it.
func (n *Notifier) Record(tx database.Tx, before, after *booking.Booking, now time.Time) error {
	if after.Offer != nil {
		n.recordOffer(tx, after)
	}
	if err := n.recordTexts(tx, before, after, now); err != nil {
		return err
	}
	for _, channel := range outdated(before, after) {
		n.Outbox.Withdraw(tx, channel, after.ID)
	}
	event := eventOf(before, after, now)
	if event == nil {
		return nil
	}
	messages := append(n.toBusiness(before, after), toCustomer(after, now)...)
	if len(messages) == 0 {
		return nil
	}
	payload, err := proto.Marshal(event)
	if err != nil {
		return err
	}
	for _, m := range messages {
		m.Topic, m.Business, m.Payload = after.ID, after.Business(), payload
		n.Outbox.Add(tx, m)
	}
	return nil
}

// Committed has a change's messages sent at once.
func (n *Notifier) Committed(before, after *booking.Booking) {
	isNews := before.Status == booking.Confirmed || after.Status == booking.Confirmed
	if after.Offer != nil || isNews && (n.businessOf(after).Webhook != nil || n.Mail != nil || after.Trust == booking.Proven) {
		n.Outbox.Wake()
	}
}

// outdated lists the channels whose waiting messages a change makes pointless.
func outdated(before, after *booking.Booking) []string {
	switch {
	case before.Contact.GetEmail() == "":
		return nil
	case !strings.EqualFold(before.Contact.GetEmail(), after.Contact.GetEmail()): // erased or corrected
		return []string{customerChannel, reminderChannel}
	case before.Sequence != after.Sequence:
		return []string{reminderChannel}
	}
	return nil
}

// eventOf is nil where nobody has anything to hear. An event holds no contact, address
// or reason: those are read when it is sent, so erasing a booking's details is enough.
func eventOf(before, after *booking.Booking, now time.Time) *ledgerv1.Event {
	was, is := before.Status == booking.Confirmed, after.Status == booking.Confirmed
	if after.Source == booking.Block || was == is && !after.IsChangedFrom(before) {
		return nil
	}
	event := &ledgerv1.Event{Timestamp: now.UTC().Format(time.RFC3339Nano), Data: describe(after)}
	switch {
	case !was:
		event.Type = email.Confirmed
	case !is:
		event.Type, event.Data.CancelledBy = email.Cancelled, string(after.CancelledBy)
	default:
		event.Type = email.Moved
		describeChange(event.Data, before.Bid, after.LastChange)
	}
	return event
}

// describeChange adds to a visit what has changed, and what that was before.
func describeChange(visit *ledgerv1.Booking, before *marketv1.Bid, change booking.Change) {
	visit.Changed, visit.PreviousStart = change.List(), before.GetStart()
	if change.Has(booking.NewStaff) {
		visit.PreviousStaff, visit.PreviousStaffName = before.GetStaff(), visittext.People(before)
	}
	if change.Has(booking.NewServices) {
		visit.PreviousService, visit.PreviousServiceName = before.GetService(), visittext.Title(before)
	}
}

func describe(b *booking.Booking) *ledgerv1.Booking {
	bid := b.Bid
	return &ledgerv1.Booking{
		Hold: b.ID, Business: bid.GetBusiness(), Service: bid.GetService(), ServiceName: bid.GetServiceName(), Staff: bid.GetStaff(), StaffName: bid.GetStaffName(),
		Start: bid.GetStart(), End: bid.GetEnd(), Price: bid.GetPrice(), Items: bid.GetItems(), Sequence: b.Sequence,
	}
}

// toBusiness addresses an event to its business. The webhook hears of every new sequence, and the mailbox only of what alters the visit.
func (n *Notifier) toBusiness(before, after *booking.Booking) (messages []outbox.Message) {
	if after.Source == booking.Imported && before.Status != booking.Confirmed { // it knows of it already
		return nil
	}
	business, isNewStatus := n.businessOf(after), before.Status != after.Status
	if business.Webhook != nil && (isNewStatus || before.Sequence != after.Sequence) {
		messages = append(messages, outbox.Message{Channel: webhookChannel, Receiver: business.ID})
	}
	if business.Email != "" && (isNewStatus || after.LastChange.AltersVisit()) {
		messages = append(messages, outbox.Message{Channel: businessChannel, Receiver: mail.Receiver, Expires: time.Unix(after.Span.End, 0)})
	}
	return messages
}

// toCustomer addresses an event, and a reminder, to the customer's email.
func toCustomer(b *booking.Booking, now time.Time) (messages []outbox.Message) {
	if b.Contact.GetEmail() == "" {
		return nil
	}
	start, over := time.Unix(b.Span.Start, 0), time.Unix(b.Span.End, 0)
	if wait := start.Sub(now) - remindBefore; wait > 0 && b.Status == booking.Confirmed {
		messages = append(messages, outbox.Message{Channel: reminderChannel, Receiver: mail.Receiver, Expires: start, Delay: wait})
	}
	if hasNewsForCustomer(b, now) {
		messages = append(messages, outbox.Message{Channel: customerChannel, Receiver: mail.Receiver, Expires: over})
	}
	return messages
}

// businessOf is a booking's business as it is now. It is empty if that is not known.
func (n *Notifier) businessOf(b *booking.Booking) *market.Business {
	if business := n.Market.Current().Business(b.Business()); business != nil {
		return business
	}
	return &market.Business{}
}
