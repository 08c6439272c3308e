package notify

import (
	"time"

	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
)

// Reach is how a customer learns of what the business last did to their booking.
type Reach struct {
	// Mailed and Texted are set where a message goes out and nothing is known to stop it.
	Mailed, Texted bool
	// Obstacle is why neither is set.
	Obstacle ledgerv1.Obstacle
}

// Reach follows the rules by which [Notifier.Record] sends, so what an owner is told cannot differ from what is sent.
func (n *Notifier) Reach(b *booking.Booking, now time.Time, known Hindrances) Reach {
	if obstacle := silence(b, now); obstacle != ledgerv1.Obstacle_OBSTACLE_UNSPECIFIED {
		return Reach{Obstacle: obstacle}
	}
	mails, texts := b.Contact.GetEmail() != "" && n.Mail != nil, n.TextsCustomer(b) && !onlyEmailChanged(b)
	mailRefused := b.MailRefused || known.MailRefused
	reach := Reach{Mailed: mails && !mailRefused && !known.MailDelayed, Texted: texts && !b.TextRefused && !known.TextsDelayed}
	switch {
	case reach.Mailed || reach.Texted:
	case mails && mailRefused:
		reach.Obstacle = ledgerv1.Obstacle_OBSTACLE_ADDRESS_REFUSED
	case texts && b.TextRefused:
		reach.Obstacle = ledgerv1.Obstacle_OBSTACLE_NUMBER_REFUSED
	case mails || texts:
		reach.Obstacle = ledgerv1.Obstacle_OBSTACLE_DELAYED
	case b.Contact.GetEmail() != "":
		reach.Obstacle = ledgerv1.Obstacle_OBSTACLE_NO_MAIL_SERVER
	default:
		reach.Obstacle = ledgerv1.Obstacle_OBSTACLE_NO_ADDRESS
	}
	return reach
}

// silence is why a booking's customer is sent nothing about its last change, whatever their contact. Mostly there is no reason.
func silence(b *booking.Booking, now time.Time) ledgerv1.Obstacle {
	stands := b.Status == booking.Confirmed
	switch {
	case b.IsLive() && b.IsBeingCancelled():
		return ledgerv1.Obstacle_OBSTACLE_AGENT_PENDING
	case b.ConfirmedAt == nil:
		return ledgerv1.Obstacle_OBSTACLE_UNCONFIRMED
	case now.Unix() >= b.Span.End:
		return ledgerv1.Obstacle_OBSTACLE_PAST
	case stands && b.LastChange == booking.NewDetails:
		return ledgerv1.Obstacle_OBSTACLE_NO_NEWS
	case b.Source == booking.Imported && b.Sequence == 0 && b.LastChange == "":
		return ledgerv1.Obstacle_OBSTACLE_IMPORTED
	default:
		return ledgerv1.Obstacle_OBSTACLE_UNSPECIFIED
	}
}

// hasNewsForCustomer reports whether a change that has just been made is one to send to its customer.
func hasNewsForCustomer(b *booking.Booking, now time.Time) bool {
	obstacle := silence(b, now)
	// What waits for an agent is held back, or corrected, once the agent answers.
	return obstacle == ledgerv1.Obstacle_OBSTACLE_UNSPECIFIED || obstacle == ledgerv1.Obstacle_OBSTACLE_AGENT_PENDING
}

func onlyEmailChanged(b *booking.Booking) bool {
	return b.Status == booking.Confirmed && b.LastChange == booking.NewEmail
}
