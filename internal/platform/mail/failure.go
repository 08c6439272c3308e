package mail

import (
	"errors"
	"fmt"
	"net/textproto"
	"regexp"
	"strings"

	"github.com/intenthub/intenthub/internal/platform/outbox"
)

// stage is what the server was asked to take.
type stage string

const (
	atSender    stage = "the sender"
	atRecipient stage = "the recipient"
	atData      stage = "the message"
)

var (
	// enhancedCode starts a reply, as in "5.1.1 No such user" (RFC 3463).
	enhancedCode = regexp.MustCompile(`^[245]\.\d{1,3}\.\d{1,3}\b`)
	// setUpWords are how servers without enhanced codes, such as Exim, say that the client is at fault.
	setUpWords = regexp.MustCompile(`relay|rcpthosts|helo|ehlo|sender|auth|tls`)
)

// closingConnection is the reply of a server that is going down, whatever it was asked.
const closingConnection = 421

// deferredError is a server's wish to be given one recipient later.
type deferredError string

func (e deferredError) Error() string { return string(e) }

// IsDeferredRecipient reports whether a failure holds up one recipient's mail, and not everyone's.
func IsDeferredRecipient(failure error) bool {
	_, is := errors.AsType[deferredError](failure)
	return is
}

// failure turns an error of a stage into the outbox's. It is permanent if the recipient or the message
// is at fault. A reply may quote the recipient, so only its codes are kept.
func failure(at stage, err error, recipient string) error {
	if _, garbled := errors.AsType[textproto.ProtocolError](err); garbled {
		return fmt.Errorf("the mail server's answer to %s is not SMTP", at)
	}
	reply, answered := errors.AsType[*textproto.Error](err)
	if !answered {
		return fmt.Errorf("sending %s: %w", at, err)
	}
	codes := strings.TrimSpace(fmt.Sprint(reply.Code, " ", enhancedCode.FindString(reply.Msg)))
	problem := fmt.Sprintf("the mail server answered %s to %s", codes, at)
	switch {
	case reply.Code < 500 && reply.Code != closingConnection && at == atRecipient:
		return deferredError(problem)
	case reply.Code < 500:
		return errors.New(problem)
	case at == atData, at == atRecipient && blamesRecipient(reply, recipient):
		return fmt.Errorf("%w: %s", outbox.ErrPermanent, problem)
	default:
		return fmt.Errorf("%s; check the login, TLS, MAIL_FROM, SMTP_HELO and the right to relay", problem)
	}
}

// blamesRecipient reports whether a 5xx reply to RCPT is about the address. Servers also
// keep their objections to the client's name, login and sender until that command.
func blamesRecipient(reply *textproto.Error, recipient string) bool {
	switch enhancedCode.FindString(reply.Msg) {
	case "5.1.1", "5.1.2", "5.1.3", "5.1.4", "5.1.6", "5.1.10": // no such mailbox or domain
		return true
	case "5.2.1", "5.2.2", "5.2.3": // the mailbox is closed or full
		return true
	case "", "5.0.0": // no detail
		isAboutMailbox := reply.Code == 501 || reply.Code >= 550 && reply.Code <= 553
		words := strings.ReplaceAll(strings.ToLower(reply.Msg), strings.ToLower(recipient), "")
		return isAboutMailbox && !setUpWords.MatchString(words)
	default:
		return false
	}
}
