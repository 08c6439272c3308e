package notify

import (
	"context"
	"errors"
	"log/slog"

	"github.com/intenthub/intenthub/internal/platform/outbox"
)

// notingFate makes a channel of mail to customers record what became of each letter.
func (n *Notifier) notingFate(channel outbox.Channel) outbox.Channel {
	deliver := channel.Deliver
	if deliver == nil {
		return channel
	}
	channel.Deliver = func(ctx context.Context, m *outbox.Message) error {
		failure := deliver(ctx, m)
		// Failing here would send the letter again.
		if err := n.noteFate(context.WithoutCancel(ctx), m, failure); err != nil {
			slog.WarnContext(ctx, "cannot record what became of a customer's mail", "error", err)
		}
		return failure
	}
	return channel
}

// noteFate records a refused address, or else that the customer was mailed. Whoever proves
// that address may then list the booking, since the letter gave them its link anyway.
func (n *Notifier) noteFate(ctx context.Context, m *outbox.Message, failure error) error {
	switch {
	case errors.Is(failure, outbox.ErrPermanent):
		return n.Store.MarkMailRefused(ctx, m.Topic)
	case failure == nil && m.Channel == customerChannel: // a reminder may have been dropped unsent
		return errors.Join(n.Store.MarkMailed(ctx, m.Topic), n.Store.ClearMailRefused(ctx, m.Topic))
	default:
		return nil
	}
}
