package notify

import (
	"context"
	"fmt"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/mail"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/notify/email"
)

// Channels says how each kind of notice is delivered. Addresses are looked up
// at each attempt, so mending one frees the messages that wait for it.
func (n *Notifier) Channels() map[string]outbox.Channel {
	letters := n.Mail.Channel(n.writeLetter)
	letters.CauseOf = mailCause
	channels := map[string]outbox.Channel{
		webhookChannel:  {Deliver: n.postWebhook, LongestPause: 2 * time.Hour, GiveUp: 72 * time.Hour, CauseOf: webhookCause},
		businessChannel: letters,
		customerChannel: n.notingFate(letters),
		reminderChannel: n.notingFate(letters),
	}
	for _, name := range textChannels() {
		channels[name] = n.textDelivery()
	}
	n.addOfferChannels(channels)
	return channels
}

func (n *Notifier) writeLetter(ctx context.Context, m *outbox.Message) (*mail.Letter, error) {
	event, b, err := n.readEvent(ctx, m)
	if err != nil {
		return nil, err
	}
	business, data := n.businessOf(b), n.emailData(b, event.GetType(), event.GetData())
	data.From, data.SeriesStarts = n.Mail.From(), event.GetSeriesStarts()
	if m.Channel == reminderChannel {
		data.Type = email.Reminder
	}
	switch {
	case m.Channel == reminderChannel && time.Now().Unix() >= b.Span.Start:
	case m.Channel == businessChannel && business.Email != "":
		return data.ToBusiness(business.Language, business.Email)
	case m.Channel != businessChannel && b.Contact.GetEmail() != "":
		return data.ToCustomer(b.Conversation.GetLanguage())
	}
	return nil, nil
}

// Current describes a booking as it stands, for its calendar file.
func (n *Notifier) Current(b *booking.Booking) email.Data {
	if b.IsLive() {
		return n.emailData(b, email.Confirmed, describe(b))
	}
	return n.emailData(b, email.Cancelled, describe(b))
}

func (n *Notifier) emailData(b *booking.Booking, event string, visit *ledgerv1.Booking) email.Data {
	business, bid := n.businessOf(b), proto.CloneOf(b.Bid)
	bid.Phone = business.Phone // which may have changed since the bid
	return email.Data{Type: event, Booking: visit, Bid: bid, Town: business.Town, Link: b.Link(n.Origin)}
}

// readEvent returns a message's event with the customer's details, and its booking.
func (n *Notifier) readEvent(ctx context.Context, m *outbox.Message) (*ledgerv1.Event, *booking.Booking, error) {
	event := &ledgerv1.Event{}
	if err := proto.Unmarshal(m.Payload, event); err != nil {
		return nil, nil, err
	}
	b, err := n.Store.ByID(ctx, m.Topic)
	if err != nil {
		return nil, nil, err
	}
	if b == nil || n.businessOf(b).ID == "" {
		return nil, nil, fmt.Errorf("the booking %s or its business is not known here yet", m.Topic)
	}
	event.Data.Contact, event.Data.Note, event.Data.Address = b.Contact, b.Note, b.Address
	if event.GetType() == email.Cancelled {
		event.Data.CancelReason = b.CancelReason
	}
	return event, b, nil
}
