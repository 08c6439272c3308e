package notify

import (
	"errors"
	"fmt"

	"github.com/intenthub/intenthub/internal/platform/mail"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	"github.com/intenthub/intenthub/internal/platform/safehttp"
	"github.com/intenthub/intenthub/services/ledger/trouble"
)

// causeWaiting is no trouble: the message waits on purpose.
const causeWaiting = "waiting"

// statusError is a webhook's answer other than a success.
type statusError struct{ status int }

func (e statusError) Error() string { return fmt.Sprintf("the receiver answered %d", e.status) }

func webhookCause(failure error) string {
	if answer, ok := errors.AsType[statusError](failure); ok {
		return trouble.OfStatus(answer.status)
	}
	switch {
	case errors.Is(failure, errGone):
		return trouble.Gone
	case errors.Is(failure, safehttp.ErrForbidden):
		return trouble.ForbiddenAddress
	case errors.Is(failure, safehttp.ErrTooLarge):
		return trouble.Rejected
	default:
		return trouble.Unreachable
	}
}

func mailCause(failure error) string {
	switch {
	case errors.Is(failure, outbox.ErrPermanent):
		return trouble.AddressRefused
	case mail.IsDeferredRecipient(failure):
		return trouble.Late
	default:
		return trouble.HubDown
	}
}

func textCause(failure error) string {
	switch {
	case errors.Is(failure, errNight), errors.Is(failure, errAgentPending):
		return causeWaiting
	case errors.Is(failure, outbox.ErrPermanent):
		return trouble.AddressRefused
	case errors.Is(failure, errDailyLimit):
		return trouble.HubLimit
	default:
		return trouble.HubDown
	}
}
