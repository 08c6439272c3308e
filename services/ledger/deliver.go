package ledger

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/apijson"
	"github.com/intenthub/intenthub/internal/platform/mail"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	"github.com/intenthub/intenthub/internal/platform/safehttp"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/letter"
)

const webhookTimeout = 15 * time.Second

// channels says how each kind of message is delivered. Addresses are looked up
// at each attempt, so mending one frees the messages that wait for it.
func (s *Server) channels() map[string]outbox.Channel {
	channels := map[string]outbox.Channel{
		agentChannel:   {Deliver: s.settleLater, LongestPause: 5 * time.Minute},
		webhookChannel: {Deliver: s.postWebhook, LongestPause: 2 * time.Hour, GiveUp: 72 * time.Hour},
	}
	if s.config.Mail != nil {
		for _, name := range []string{businessChannel, customerChannel, reminderChannel} {
			channels[name] = s.config.Mail.Channel(s.writeLetter)
		}
	}
	return channels
}

func (s *Server) postWebhook(ctx context.Context, m *outbox.Message) error {
	event, h, err := s.readEvent(ctx, m)
	if err != nil || s.businessOf(h).Webhook == nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, webhookTimeout)
	defer cancel()
	answer, err := s.config.Outbound.Post(ctx, safehttp.Endpoint(*s.businessOf(h).Webhook), "", m.ID, apijson.Marshal(event))
	switch {
	case answer.Status >= http.StatusOK && answer.Status < http.StatusMultipleChoices:
		return nil
	case err != nil:
		return err
	}
	return fmt.Errorf("the receiver answered %d", answer.Status)
}

func (s *Server) writeLetter(ctx context.Context, m *outbox.Message) (*mail.Letter, error) {
	event, h, err := s.readEvent(ctx, m)
	if err != nil {
		return nil, err
	}
	business := s.businessOf(h)
	news := s.news(h, event.GetType(), event.GetData())
	if m.Channel == reminderChannel {
		news.Type = letter.Reminder
	}
	switch {
	case m.Channel == reminderChannel && time.Now().Unix() >= h.claim.Start:
	case m.Channel == businessChannel && business.Email != "":
		return news.ToBusiness(business.Language, business.Email)
	case m.Channel != businessChannel && h.contact.GetEmail() != "":
		return news.ToCustomer(h.conversation.GetLanguage())
	}
	return nil, nil
}

func (s *Server) news(h *hold, event string, booking *ledgerv1.Booking) letter.Data {
	return letter.Data{Type: event, Booking: booking, Bid: h.bid, Town: s.businessOf(h).Town, Link: s.link(h)}
}

// readEvent returns a message's event with the customer's details, and its hold.
func (s *Server) readEvent(ctx context.Context, m *outbox.Message) (*ledgerv1.Event, *hold, error) {
	event := &ledgerv1.Event{}
	if err := proto.Unmarshal(m.Payload, event); err != nil {
		return nil, nil, err
	}
	h, err := s.store.byID(ctx, m.Topic)
	if err != nil {
		return nil, nil, err
	}
	if h == nil || s.businessOf(h).ID == "" {
		return nil, nil, fmt.Errorf("the booking %s or its business is not known here yet", m.Topic)
	}
	event.Data.Contact, event.Data.Note = h.contact, h.note
	return event, h, nil
}

// businessOf is a hold's business as it is now. It is empty if that is not known.
func (s *Server) businessOf(h *hold) *market.Business {
	return cmp.Or(s.config.Market.Current().Business(h.bid.GetBusiness()), &market.Business{})
}
