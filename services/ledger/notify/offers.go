package notify

import (
	"context"
	"time"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/mail"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	"github.com/intenthub/intenthub/internal/platform/sms"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/notify/email"
	"github.com/intenthub/intenthub/services/ledger/notify/text"
	"github.com/intenthub/intenthub/services/ledger/store"
)

// The outbox's channels for telling a waiter of an offer.
const (
	offerTextChannel = "sms-offer"
	offerMailChannel = "offer-mail"
)

// offerPause is the longest between two attempts. An offer lasts only minutes.
const offerPause = 30 * time.Second

// CanTell reports whether the hub has the channel on which a waiter is to hear of an offer.
func (n *Notifier) CanTell(offer *booking.Offer) bool {
	if offer.ByPhone {
		return n.CanText(offer.Contact.GetPhone())
	}
	return n.Mail != nil && offer.Contact.GetEmail() != ""
}

// recordOffer adds the message about a hold that has just been made for a waiter.
func (n *Notifier) recordOffer(tx database.Tx, b *booking.Booking) {
	m := outbox.Message{Channel: offerMailChannel, Receiver: mail.Receiver}
	if b.Offer.ByPhone {
		m = outbox.Message{Channel: offerTextChannel, Receiver: offerTextChannel}
	}
	m.Topic, m.Business, m.Payload, m.Expires = b.ID, b.Business(), []byte{}, time.UnixMilli(b.ExpiresAt)
	n.Outbox.Add(tx, m)
}

// addOfferChannels sets up those of the two channels that the hub has.
func (n *Notifier) addOfferChannels(channels map[string]outbox.Channel) {
	letters := n.Mail.Channel(n.writeOfferLetter)
	letters.LongestPause, letters.CauseOf = offerPause, mailCause
	channels[offerMailChannel] = letters
	channels[offerTextChannel] = outbox.Channel{}
	if n.SMS != nil {
		channels[offerTextChannel] = outbox.Channel{LongestPause: offerPause, CauseOf: textCause, Deliver: n.textOffer}
	}
}

// readOffered gives a message's hold with its offer. It is nil once the hold has been confirmed or is gone.
func (n *Notifier) readOffered(ctx context.Context, m *outbox.Message) (*booking.Booking, error) {
	b, err := n.Store.ByID(ctx, m.Topic)
	if b == nil || b.Status != booking.Held {
		return nil, err
	}
	b.Offer, err = n.Store.OfferOf(ctx, b.ID)
	if b.Offer == nil {
		return nil, err
	}
	return b, nil
}

// localExpiry is when a hold lapses, on its business's clock.
func (n *Notifier) localExpiry(b *booking.Booking) time.Time {
	return time.UnixMilli(b.ExpiresAt).In(n.localStart(b).Location())
}

func (n *Notifier) textOffer(ctx context.Context, m *outbox.Message) error {
	b, err := n.readOffered(ctx, m)
	if b == nil {
		return err
	}
	visit := text.Visit{Business: b.Bid.GetBusinessName(), Start: n.localStart(b), HeldUntil: n.localExpiry(b), Link: b.Link(n.Origin)}
	words, err := text.About(b.Conversation.GetLanguage(), text.Offered, visit)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, textTimeout)
	defer cancel()
	return n.sendText(ctx, sms.Message{ID: m.ID, To: b.Offer.Contact.GetPhone(), Text: words}, store.NoticeText)
}

func (n *Notifier) writeOfferLetter(ctx context.Context, m *outbox.Message) (*mail.Letter, error) {
	b, err := n.readOffered(ctx, m)
	if b == nil {
		return nil, err
	}
	data := n.emailData(b, email.Offered, describe(b))
	data.HeldUntil = n.localExpiry(b)
	return data.ToWaiter(b.Conversation.GetLanguage(), b.Offer.Contact.GetEmail())
}
