package notify

import (
	"context"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/platform/outbox"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/trouble"
)

// Hindrances are what may stop a customer's message, beyond what their booking itself records.
type Hindrances struct {
	MailDelayed, TextsDelayed bool
	// MailRefused is set if the address was refused, for this visit or another at the business.
	MailRefused bool
}

// Hindrances looks them up. It takes a few queries, so it is for one booking and not for a list.
func (n *Notifier) Hindrances(ctx context.Context, b *booking.Booking) (found Hindrances, err error) {
	if n.Mail != nil && b.Contact.GetEmail() != "" {
		if found.MailRefused, err = n.Store.IsMailRefused(ctx, b.ID); err != nil {
			return found, err
		}
		if found.MailDelayed, err = n.isDelayed(ctx, b, customerChannel); err != nil {
			return found, err
		}
	}
	if n.TextsCustomer(b) {
		found.TextsDelayed, err = n.areTextsDelayed(ctx, b)
	}
	return found, err
}

func (n *Notifier) areTextsDelayed(ctx context.Context, b *booking.Booking) (bool, error) {
	sent, err := n.Store.TextsSent(ctx, time.Now())
	if err != nil {
		return false, err
	}
	if sent >= int64(n.SMS.Daily()) {
		return true, nil
	}
	return n.isDelayed(ctx, b, textChannel)
}

// isDelayed reports whether a message of this booking is stuck, or another's is for a cause that stops them all.
func (n *Notifier) isDelayed(ctx context.Context, b *booking.Booking, channel string) (bool, error) {
	stuck, err := n.Outbox.Stuck(ctx, b.Business(), channel)
	return slices.ContainsFunc(stuck, func(m outbox.Stuck) bool {
		return !m.Failed && (m.Topic == b.ID || m.Cause == trouble.HubDown)
	}), err
}
