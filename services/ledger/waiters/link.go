package waiters

import (
	"context"
	"encoding/hex"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/ids"
	"github.com/intenthub/intenthub/internal/platform/mail"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	"github.com/intenthub/intenthub/internal/privacy"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// linkChannel is the outbox's channel for mailed links. A message's payload is its request.
const linkChannel = "wait-link"

// topicOf finds an address's messages, and does not show the address to an operator who lists them.
func topicOf(email string) string { return hex.EncodeToString(ids.Digest(email)[:12]) }

// MailWaitLink implements the RPC.
func (s *Server) MailWaitLink(ctx context.Context, req *ledgerv1.MailWaitLinkRequest) (*ledgerv1.MailWaitLinkResponse, error) {
	payload, err := proto.Marshal(req)
	if err != nil {
		return nil, err
	}
	refund, err := s.Reservations.Prover.SpendCode(ctx, req.GetEmail())
	if err != nil {
		return nil, err
	}
	err = s.DB.Write(ctx, func(tx database.Tx) error {
		s.outbox.Add(tx, outbox.Message{
			Channel: linkChannel, Topic: topicOf(req.GetEmail()), Receiver: mail.Receiver,
			Payload: payload, Expires: time.UnixMilli(req.GetExpiresAt()),
		})
		return nil
	})
	if err != nil {
		refund()
		return nil, err
	}
	s.outbox.Wake()
	return &ledgerv1.MailWaitLinkResponse{}, nil
}

func (s *Server) writeLetter(_ context.Context, m *outbox.Message) (*mail.Letter, error) {
	req := &ledgerv1.MailWaitLinkRequest{}
	if err := proto.Unmarshal(m.Payload, req); err != nil {
		return nil, err
	}
	words := s.words.In(req.GetLanguage())
	return &mail.Letter{To: req.GetEmail(), Subject: words.Text("subject"), Body: words.Text("body", s.Notifier.Origin+req.GetPath())}, nil
}

// Erase drops the links that have yet to be mailed to a person. It is a part of [privacy.Keeper].
func (s *Server) Erase(ctx context.Context, person *privacy.Person, _ map[string]int64) error {
	return s.DB.Write(ctx, func(tx database.Tx) error {
		for _, email := range person.Emails {
			s.outbox.Withdraw(tx, linkChannel, topicOf(email))
		}
		return nil
	})
}

// Disclose adds nothing: a message has only the address, which its wait shows. It is a part of [privacy.Keeper].
func (*Server) Disclose(context.Context, *privacy.Person, privacy.Disclosure) error { return nil }

// Expire does nothing: the outbox drops a message when its link lapses. It is a part of [privacy.Keeper].
func (*Server) Expire(context.Context, time.Duration) error { return nil }
