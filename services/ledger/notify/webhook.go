package notify

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apijson"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	"github.com/intenthub/intenthub/internal/platform/safehttp"
)

const (
	webhookTimeout = 15 * time.Second
	// throttlePause is the least that an overloaded receiver is left alone.
	throttlePause = time.Second
)

var errGone = fmt.Errorf("%w: the webhook answered 410, and is off until it is changed or a message is retried", outbox.ErrPermanent)

func (n *Notifier) postWebhook(ctx context.Context, m *outbox.Message) error {
	event, b, err := n.readEvent(ctx, m)
	if err != nil {
		return err
	}
	business := n.businessOf(b)
	if business.Webhook == nil {
		return nil
	}
	return n.post(ctx, business.ID, safehttp.Endpoint(*business.Webhook), m, apijson.Marshal(event))
}

// post calls a business's webhook, unless it is off. An answer of 410 turns it off.
func (n *Notifier) post(ctx context.Context, business string, to safehttp.Endpoint, m *outbox.Message, body []byte) error {
	if err := n.checkNotGone(ctx, business, to, m); err != nil {
		return err
	}
	call, cancel := context.WithTimeout(ctx, webhookTimeout)
	defer cancel()
	answer, err := n.Client.Post(call, to, "", m.ID, body)
	switch answer.Status {
	case 0: // no answer
		return err
	case http.StatusGone:
		if err := n.Store.SetGoneWebhook(ctx, business, digestOf(to)); err != nil {
			return err
		}
		return errGone
	default:
		return failureOf(answer)
	}
}

// checkNotGone fails with errGone while a webhook is off. A new URL or secret turns it on, as does a retry.
func (n *Notifier) checkNotGone(ctx context.Context, business string, to safehttp.Endpoint, m *outbox.Message) error {
	gone, err := n.Store.GoneWebhook(ctx, business)
	if gone == "" || err != nil {
		return err
	}
	if gone == digestOf(to) && !m.Resent {
		return errGone
	}
	return n.Store.ClearGoneWebhook(ctx, business)
}

func digestOf(to safehttp.Endpoint) string {
	digest := sha256.Sum256([]byte(to.URL + " " + to.Secret))
	return hex.EncodeToString(digest[:])
}

// failureOf reads an answer as Standard Webhooks says. It is nil for a success.
func failureOf(answer safehttp.Answer) error {
	if answer.Status >= http.StatusOK && answer.Status < http.StatusMultipleChoices {
		return nil
	}
	wait := answer.RetryAfter
	switch answer.Status {
	case http.StatusTooManyRequests, http.StatusBadGateway, http.StatusGatewayTimeout:
		wait = max(wait, throttlePause)
	}
	return outbox.RetryAfter(statusError{answer.Status}, wait)
}
