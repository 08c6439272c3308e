package strangers

import (
	"context"
	"embed"
	"fmt"
	"strings"
	"text/template"
	"time"

	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/locale"
	"github.com/intenthub/intenthub/internal/platform/mail"
	"github.com/intenthub/intenthub/internal/platform/outbox"
)

// Channel is the outbox's channel for the mail to an owner. A message's topic is the business's id.
const Channel = "strangers-mail"

const (
	// noticeLife is how long the panel shows a refusal, and the least time between two mails.
	noticeLife = 24 * time.Hour
	// recordEvery keeps a flood of refusals from becoming a flood of writes.
	recordEvery = time.Minute
)

// Each letter's first line is its subject.
//
//go:embed letters
var letters embed.FS

// tellOwner records a refusal for the panel, and mails the owner unless that was done within a day.
func (s *Budget) tellOwner(ctx context.Context, business *market.Business, known record) error {
	if time.Since(time.UnixMilli(known.refusedAt)) < recordEvery {
		return nil
	}
	defer s.Outbox.Wake()
	return s.update(ctx, business.ID, func(tx database.Tx, r *record, now time.Time) {
		if r.refilledAt != known.refilledAt { // the owner has refilled the budget meanwhile
			return
		}
		r.refusedAt = now.UnixMilli()
		if s.Mail == nil || business.Email == "" || now.Sub(time.UnixMilli(r.mailedAt)) < noticeLife {
			return
		}
		r.mailedAt = now.UnixMilli()
		s.Outbox.Add(tx, outbox.Message{Channel: Channel, Topic: business.ID, Receiver: mail.Receiver, Payload: []byte{}, Expires: now.Add(noticeLife)})
	})
}

// HasRefused reports whether a business's budget has refused a booking within a day, and since its last refill.
func (s *Budget) HasRefused(ctx context.Context, business string) (bool, error) {
	r, err := readRecord(ctx, s.DB.Lookups, business)
	return r.hasRefused(), err
}

func (r record) hasRefused() bool { return time.Since(time.UnixMilli(r.refusedAt)) < noticeLife }

// OutboxChannel delivers the mail to owners.
func (s *Budget) OutboxChannel() outbox.Channel { return s.Mail.Channel(s.writeLetter) }

func (s *Budget) writeLetter(_ context.Context, m *outbox.Message) (*mail.Letter, error) {
	business := s.Market.Current().Business(m.Topic)
	if business == nil {
		return nil, fmt.Errorf("the business %s is not known here yet", m.Topic)
	}
	if business.Email == "" {
		return nil, nil
	}
	letter, err := template.ParseFS(letters, "letters/"+locale.Language(business.Language)+".tmpl")
	if err != nil {
		return nil, err
	}
	var text strings.Builder
	err = letter.Execute(&text, map[string]string{"Name": business.Name, "Origin": s.Origin})
	subject, body, _ := strings.Cut(text.String(), "\n")
	return &mail.Letter{To: business.Email, Subject: subject, Body: body}, err
}
