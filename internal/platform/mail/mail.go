// Package mail sends plain-text mail through one SMTP server.
package mail

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	netmail "net/mail"
	"net/url"
	"strconv"
	"strings"
	"time"

	gomail "github.com/wneessen/go-mail"

	"github.com/intenthub/intenthub/internal/platform/outbox"
)

// Receiver names the mail server in an outbox.
const Receiver = "smtp"

// Letter is one mail. The library encodes every header, so no text can add one.
type Letter struct {
	To, ReplyTo   string // ReplyTo may be empty
	Subject, Body string
	Calendar      []byte // attached unless empty
}

// Sender is safe for concurrent use.
type Sender struct {
	client *gomail.Client
	from   *netmail.Address
}

// NewSender takes an smtp:// URL, which needs STARTTLS except to loopback, or an smtps:// one.
func NewSender(server string, from *netmail.Address) (*Sender, error) {
	parsed, err := url.Parse(server)
	if err != nil || parsed.Hostname() == "" || parsed.Scheme != "smtp" && parsed.Scheme != "smtps" {
		return nil, errors.New("must be smtp:// or smtps://, then user:password@ if needed, a host and a port")
	}
	port, auth := 587, gomail.SMTPAuthAutoDiscover
	options := []gomail.Option{gomail.WithTimeout(30 * time.Second), gomail.WithoutNoop(), gomail.WithoutRset()}
	dial := new(net.Dialer).DialContext
	switch host := parsed.Hostname(); {
	case parsed.Scheme == "smtps":
		// The library cannot discover that a connection of ours is encrypted.
		port, auth, dial, options = 465, gomail.SMTPAuthPlain, new(tls.Dialer).DialContext, append(options, gomail.WithSSL())
	case host == "localhost" || net.ParseIP(host).IsLoopback():
		auth, options = gomail.SMTPAuthPlainNoEnc, append(options, gomail.WithTLSPolicy(gomail.NoTLS))
	default:
		options = append(options, gomail.WithTLSPolicy(gomail.TLSMandatory))
	}
	if given, err := strconv.Atoi(parsed.Port()); err == nil {
		port = given
	}
	if password, _ := parsed.User.Password(); parsed.User != nil {
		options = append(options, gomail.WithSMTPAuth(auth), gomail.WithUsername(parsed.User.Username()), gomail.WithPassword(password))
	}
	client, err := gomail.NewClient(parsed.Hostname(), append(options, gomail.WithPort(port), gomail.WithDialContextFunc(closing(dial)))...)
	return &Sender{client, from}, err
}

// sendingKey carries the context of a whole sending to its dial, which gets a shorter one.
type sendingKey struct{}

// closing ends each connection with its sending. The library leaves it open when a handshake fails.
func closing(dial gomail.DialContextFunc) gomail.DialContextFunc {
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(ctx, network, address)
		if err == nil {
			context.AfterFunc(ctx.Value(sendingKey{}).(context.Context), func() { _ = conn.Close() })
		}
		return conn, err
	}
}

// Channel delivers the letters that write makes of an outbox's messages, until they
// expire. write returns nil where there is no longer anything to send.
func (s *Sender) Channel(write func(context.Context, *outbox.Message) (*Letter, error)) outbox.Channel {
	return outbox.Channel{LongestPause: 10 * time.Minute, Deliver: func(ctx context.Context, m *outbox.Message) error {
		letter, err := write(ctx, m)
		if letter == nil || err != nil {
			return err
		}
		return s.send(ctx, m.ID, letter)
	}}
}

func (s *Sender) send(ctx context.Context, id string, letter *Letter) error {
	message, err := s.compose(id, letter)
	if err != nil {
		return fmt.Errorf("%w: an address is not valid", outbox.ErrPermanent)
	}
	ctx, done := context.WithCancel(ctx)
	defer done()
	err = s.client.DialAndSendWithContext(context.WithValue(ctx, sendingKey{}, ctx), message)
	if err == nil || message.IsDelivered() {
		return nil
	}
	// A server's answer to a message may quote its recipient, so only its code is kept.
	refused, answered := errors.AsType[*gomail.SendError](err)
	switch {
	case !answered:
		return err
	case refused.Reason == gomail.ErrSMTPRcptTo && refused.ErrorCode() >= 500:
		return fmt.Errorf("%w: the mail server answered %d to the recipient", outbox.ErrPermanent, refused.ErrorCode())
	default:
		return fmt.Errorf("%s: the mail server's code was %d", refused.Reason, refused.ErrorCode())
	}
}

func (s *Sender) compose(id string, letter *Letter) (*gomail.Msg, error) {
	message := gomail.NewMsg(gomail.WithNoDefaultUserAgent())
	message.FromMailAddress(s.from)
	message.SetMessageIDWithValue(id + s.from.Address[strings.LastIndexByte(s.from.Address, '@'):])
	message.SetGenHeader("Auto-Submitted", "auto-generated")
	message.Subject(letter.Subject)
	message.SetBodyString(gomail.TypeTextPlain, letter.Body)
	err := message.To(letter.To)
	if letter.ReplyTo != "" {
		err = errors.Join(err, message.ReplyTo(letter.ReplyTo))
	}
	if len(letter.Calendar) > 0 {
		err = errors.Join(err, message.AttachReader("booking.ics", bytes.NewReader(letter.Calendar),
			gomail.WithFileContentType("text/calendar; charset=utf-8; method=PUBLISH")))
	}
	return message, err
}
