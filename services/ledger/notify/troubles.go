package notify

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/trouble"
)

// showRefusalFor is how long a customer's refused message stays among the troubles. Their visit's own page goes on saying it.
const showRefusalFor = 3 * 24 * time.Hour

// Troubles lists what keeps a business's messages from arriving, by channel and cause. Reminders are left out.
func (n *Notifier) Troubles(ctx context.Context, business *market.Business) (troubles []*ledgerv1.Trouble, err error) {
	for _, channel := range []string{trouble.Webhook, trouble.BusinessMail, trouble.CustomerMail, trouble.Text} {
		stuck, err := n.Stuck(ctx, business, channel)
		if err != nil {
			return nil, err
		}
		if isToBusiness(channel) {
			troubles = append(troubles, groupByCause(channel, stuck)...)
			continue
		}
		found, err := n.customersTroubles(ctx, channel, stuck)
		if err != nil {
			return nil, err
		}
		troubles = append(troubles, found...)
	}
	return troubles, nil
}

func isToBusiness(channel string) bool {
	return channel == trouble.Webhook || channel == trouble.BusinessMail
}

// Stuck lists the messages of one of package trouble's channels that should have arrived by now.
// A business that has removed its webhook or its email has none there.
func (n *Notifier) Stuck(ctx context.Context, business *market.Business, channel string) ([]outbox.Stuck, error) {
	if channel == trouble.Webhook && business.Webhook == nil || channel == trouble.BusinessMail && business.Email == "" {
		return nil, nil
	}
	stuck, err := n.Outbox.Stuck(ctx, business.ID, outboxChannel(channel))
	return slices.DeleteFunc(stuck, func(m outbox.Stuck) bool { return m.Cause == causeWaiting }), err
}

// Retry sends again what [Notifier.Stuck] lists.
func (n *Notifier) Retry(ctx context.Context, business *market.Business, channel string) (retried int64, err error) {
	return n.Outbox.RetryStuck(ctx, business.ID, outboxChannel(channel))
}

func outboxChannel(channel string) string {
	switch channel {
	case trouble.Webhook:
		return webhookChannel
	case trouble.BusinessMail:
		return businessChannel
	case trouble.CustomerMail:
		return customerChannel
	default:
		return textChannel
	}
}

// groupByCause makes one trouble of each cause.
func groupByCause(channel string, stuck []outbox.Stuck) (troubles []*ledgerv1.Trouble) {
	fillInCauses(stuck)
	for _, m := range stuck {
		i := slices.IndexFunc(troubles, func(t *ledgerv1.Trouble) bool { return t.GetCause() == m.Cause })
		if i < 0 {
			i = len(troubles)
			troubles = append(troubles, &ledgerv1.Trouble{Channel: channel, Cause: m.Cause, Retryable: isWorthRetrying(channel, m.Cause)})
		}
		t := troubles[i]
		t.Count++
		t.Since = m.DueAt.Unix() // the oldest comes last
		t.GivenUp = t.GetGivenUp() || m.Failed
	}
	return troubles
}

// fillInCauses gives the messages that have not been tried the cause of the latest that is being tried, since they wait behind it.
func fillInCauses(stuck []outbox.Stuck) {
	ahead := trouble.Late
	if i := slices.IndexFunc(stuck, func(m outbox.Stuck) bool { return m.Cause != "" && !m.Failed }); i >= 0 {
		ahead = stuck[i].Cause
	}
	for i := range stuck {
		stuck[i].Cause = cmp.Or(stuck[i].Cause, ahead)
	}
}

// isWorthRetrying is true where the owner can mend the cause. A customer's corrected address is mailed without being asked.
func isWorthRetrying(channel, cause string) bool {
	return channel == trouble.Webhook || channel == trouble.BusinessMail && cause == trouble.AddressRefused
}

// customersTroubles names the customers who are yet to be reached.
func (n *Notifier) customersTroubles(ctx context.Context, channel string, stuck []outbox.Stuck) ([]*ledgerv1.Trouble, error) {
	bookings, err := n.bookingsOf(ctx, stuck)
	if err != nil {
		return nil, err
	}
	stuck = slices.DeleteFunc(stuck, func(m outbox.Stuck) bool { return !isStillUnreached(channel, m, bookings[m.Topic]) })
	troubles := groupByCause(channel, stuck)
	for _, t := range troubles {
		listed := map[string]bool{}
		for _, m := range stuck {
			if m.Cause == t.GetCause() && !listed[m.Topic] {
				listed[m.Topic] = true
				t.Visits = append(t.Visits, unreached(bookings[m.Topic]))
			}
		}
	}
	return troubles, nil
}

func (n *Notifier) bookingsOf(ctx context.Context, stuck []outbox.Stuck) (map[string]*booking.Booking, error) {
	var ids []string
	for _, m := range stuck {
		ids = append(ids, m.Topic)
	}
	found, err := n.Store.ByIDs(ctx, ids)
	byID := map[string]*booking.Booking{}
	for _, b := range found {
		byID[b.ID] = b
	}
	return byID, err
}

func isStillUnreached(channel string, m outbox.Stuck, b *booking.Booking) bool {
	switch {
	case b == nil || b.Contact == nil:
		return false
	case !m.Failed:
		return true
	case time.Since(m.DueAt) > showRefusalFor:
		return false
	case channel == trouble.Text:
		return b.TextRefused
	default:
		return b.MailRefused
	}
}

func unreached(b *booking.Booking) *ledgerv1.UnreachedVisit {
	return &ledgerv1.UnreachedVisit{Entry: b.ID, Start: b.Bid.GetStart(), Name: b.Contact.GetName(), Phone: b.Contact.GetPhone()}
}
