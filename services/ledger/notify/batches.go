package notify

import (
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

// RecordBatch follows [Notifier.Record] for the changes of one action of an owner's. Visits that were booked or cancelled
// together get one letter for each reader, and a corrected contact gets its new link. Webhooks and reminders stay one to a visit.
func (n *Notifier) RecordBatch(tx database.Tx, before, after []*booking.Booking, now time.Time) error {
	var relinked []*booking.Booking
	for i, b := range after {
		if before[i].Status == b.Status && before[i].Secret != b.Secret {
			relinked = append(relinked, b)
		}
	}
	if len(relinked) > 0 {
		return n.confirmAgain(tx, relinked, now)
	}
	if len(after) == 1 || before[0].Status == after[0].Status {
		return nil
	}
	if err := n.replaceLetters(tx, businessChannel, before[0], after, now); err != nil {
		return err
	}
	for _, visits := range byEmail(after) {
		if err := n.replaceLetters(tx, customerChannel, before[0], visits, now); err != nil {
			return err
		}
	}
	return nil
}

// byEmail groups visits by their customer's address, which a correction may have changed for some of a series.
func byEmail(visits []*booking.Booking) map[string][]*booking.Booking {
	groups := map[string][]*booking.Booking{}
	for _, b := range visits {
		groups[b.Contact.GetEmail()] = append(groups[b.Contact.GetEmail()], b)
	}
	return groups
}

// confirmAgain treats visits with a new link as newly booked, for their customer alone.
func (n *Notifier) confirmAgain(tx database.Tx, visits []*booking.Booking, now time.Time) error {
	unbooked := &booking.Booking{}
	for i := range visits {
		if err := n.replaceLetters(tx, reminderChannel, unbooked, visits[i:i+1], now); err != nil {
			return err
		}
	}
	return n.replaceLetters(tx, customerChannel, unbooked, visits, now)
}

// replaceLetters withdraws what waits on a channel about some visits, and adds
// one letter about those that are still to come. before has the status that they had.
func (n *Notifier) replaceLetters(tx database.Tx, channel string, before *booking.Booking, visits []*booking.Booking, now time.Time) error {
	var coming []*booking.Booking
	for _, b := range visits {
		n.Outbox.Withdraw(tx, channel, b.ID)
		if now.Unix() < b.Span.End {
			coming = append(coming, b)
		}
	}
	if len(coming) == 0 {
		return nil
	}
	first := coming[0]
	event := eventOf(before, first, now)
	event.SeriesStarts = seriesStarts(coming)
	payload, err := proto.Marshal(event)
	if err != nil {
		return err
	}
	for _, m := range append(n.toBusiness(before, first), toCustomer(first, now)...) {
		if m.Channel == channel {
			m.Topic, m.Business, m.Payload = first.ID, first.Business(), payload
			n.Outbox.Add(tx, m)
		}
	}
	return nil
}

// seriesStarts is nil for a single visit.
func seriesStarts(visits []*booking.Booking) (starts []string) {
	if len(visits) == 1 {
		return nil
	}
	for _, b := range visits {
		starts = append(starts, b.Bid.GetStart())
	}
	return starts
}
