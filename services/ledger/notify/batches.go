package notify

import (
	_ "embed"
	"strings"
	"text/template"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/locale"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

//go:embed series.tmpl
var seriesSource string

var seriesWords = template.Must(template.New("series").Parse(seriesSource))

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
	event := proto.CloneOf(eventOf(before, first, now))
	if err := n.listDates(event.GetData(), channel, coming); err != nil {
		return err
	}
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

// listDates adds the dates of several visits to the name of the first one's last service.
func (n *Notifier) listDates(first *ledgerv1.Booking, channel string, visits []*booking.Booking) error {
	if len(visits) == 1 {
		return nil
	}
	reader, language := "customer", visits[0].Conversation.GetLanguage()
	if channel == businessChannel {
		reader, language = "business", n.businessOf(visits[0]).Language
	}
	days := make([]string, len(visits))
	for i, b := range visits {
		days[i] = locale.Of(language).DayAndMonth(n.localStart(b))
	}
	var dates strings.Builder
	data := map[string]any{"Count": len(days), "Days": strings.Join(days, ", "), "Last": days[len(days)-1]}
	err := seriesWords.ExecuteTemplate(&dates, locale.Language(language)+" "+reader, data)
	first.ServiceName += dates.String()
	if items := first.GetItems(); len(items) > 0 {
		items[len(items)-1].ServiceName += dates.String()
	}
	return err
}
