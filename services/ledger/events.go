package ledger

import (
	"context"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/agent"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/mail"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/letter"
)

// The channels of the ledger's outbox. Every message's topic is its hold's id.
const (
	agentChannel    = "agent"
	webhookChannel  = "webhook"
	businessChannel = "business-mail"
	customerChannel = "customer-mail"
	reminderChannel = "reminder"
)

const remindBefore = 24 * time.Hour

// record adds whatever a change to a hold calls for to the outbox, in the
// change's own transaction. Every write passes here, so no door can forget it.
func (s *Server) record(tx database.Tx, before, after *hold, now time.Time) error {
	for _, channel := range outdated(before, after) {
		s.outbox.Withdraw(tx, channel, after.id)
	}
	var messages []outbox.Message
	if before.pending == nothing && after.pending != nothing {
		// The caller makes the first attempt itself.
		messages = append(messages, outbox.Message{Channel: agentChannel, Receiver: "agent of " + after.bid.GetBusiness(), Delay: agent.Timeout + time.Second})
	}
	if event := eventOf(before, after, now); event != nil {
		payload, err := proto.Marshal(event)
		if err != nil {
			return err
		}
		messages = append(messages, s.notices(after, payload, now)...)
	}
	for _, m := range messages {
		m.Topic = after.id
		s.outbox.Add(tx, m)
	}
	return nil
}

// outdated lists the channels whose waiting messages a change makes pointless.
func outdated(before, after *hold) (channels []string) {
	if before.pending == nothing && after.pending != nothing { // an earlier call's job may be in a long pause
		channels = append(channels, agentChannel)
	}
	switch mailed := before.contact.GetEmail() != ""; {
	case mailed && after.contact == nil:
		channels = append(channels, customerChannel, reminderChannel)
	case mailed && before.sequence != after.sequence:
		channels = append(channels, reminderChannel)
	}
	return channels
}

// committed counts a change, and has its messages sent.
func (s *Server) committed(ctx context.Context, before, after *hold) {
	switch {
	case before.status != after.status:
		s.changes.Add(ctx, string(after.status), 1)
	case before.sequence != after.sequence:
		s.changes.Add(ctx, "moved", 1)
	}
	if business := s.businessOf(after); (before.status == confirmed || after.status == confirmed) &&
		(business.Webhook != nil || s.config.Mail != nil) {
		s.outbox.Wake()
	}
}

// eventOf is nil where the business has nothing to hear. An event holds no
// contact: that is read when it is sent, so erasing a booking's details is enough.
func eventOf(before, after *hold, now time.Time) *ledgerv1.Event {
	event := &ledgerv1.Event{Timestamp: now.UTC().Format(time.RFC3339Nano), Data: bookingOf(after)}
	switch was, is := before.status == confirmed, after.status == confirmed; {
	case after.kind == blocked:
		return nil
	case is && !was:
		event.Type = letter.Confirmed
	case was && !is:
		event.Type = letter.Cancelled
	case is && before.sequence != after.sequence:
		event.Type, event.Data.PreviousStart = letter.Moved, before.bid.GetStart()
	default:
		return nil
	}
	return event
}

func bookingOf(h *hold) *ledgerv1.Booking {
	bid := h.bid
	return &ledgerv1.Booking{
		Hold: h.id, Business: bid.GetBusiness(), Service: bid.GetService(), ServiceName: bid.GetServiceName(),
		Staff: bid.GetStaff(), StaffName: bid.GetStaffName(), Start: bid.GetStart(), End: bid.GetEnd(), Price: bid.GetPrice(), Sequence: h.sequence,
	}
}

// notices addresses an event to everyone who wants it.
func (s *Server) notices(h *hold, event []byte, now time.Time) (messages []outbox.Message) {
	business, start, over := s.businessOf(h), time.Unix(h.claim.Start, 0), time.Unix(h.claim.End, 0)
	if business.Webhook != nil {
		messages = append(messages, outbox.Message{Channel: webhookChannel, Receiver: business.ID, Payload: event})
	}
	if business.Email != "" {
		messages = append(messages, outbox.Message{Channel: businessChannel, Receiver: mail.Receiver, Payload: event, Expires: over})
	}
	if h.contact.GetEmail() == "" {
		return messages
	}
	if wait := start.Sub(now) - remindBefore; wait > 0 && h.status == confirmed {
		messages = append(messages, outbox.Message{Channel: reminderChannel, Receiver: mail.Receiver, Payload: event, Expires: start, Delay: wait})
	}
	return append(messages, outbox.Message{Channel: customerChannel, Receiver: mail.Receiver, Payload: event, Expires: over})
}
