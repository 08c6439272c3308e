package ratings

import (
	"context"
	"errors"
	"strings"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/mail"
	"github.com/intenthub/intenthub/internal/platform/translate"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/ledger/booking"
	"github.com/intenthub/intenthub/services/ledger/proof"
)

// rater is the one contact of a booking that may rate it.
type rater struct {
	// contact is empty if the hub can prove neither the phone nor the email.
	contact string
	prover  *proof.Prover
}

// raterOf prefers the phone, so that a customer does not get a second vote by their email.
func (s *Server) raterOf(b *booking.Booking) rater {
	phone, email := b.Contact.GetPhone(), strings.ToLower(b.Contact.GetEmail())
	switch {
	case b.Trust == booking.Proven || s.Phones.CanText(phone):
		return rater{phone, s.Phones}
	case s.emails.CanText(email):
		return rater{email, s.emails}
	}
	return rater{}
}

// prove is nil if a request shows that the contact is its sender's. With nothing to show that, it sends a code and fails with CodeRequired.
func (s *Server) prove(ctx context.Context, v *visit, req *ledgerv1.RateVisitRequest) error {
	contact, prover, scope := v.rater.contact, v.rater.prover, "rating/"+v.booking.ID
	signed, isSigned := s.Phones.Verify(req.GetProof())
	if isSigned && signed == contact {
		return nil
	}
	isProven, err := prover.IsProven(ctx, scope, contact)
	if isProven || err != nil {
		return err
	}
	if req.GetCode() != "" {
		return prover.CheckCode(ctx, scope, contact, req.GetCode())
	}
	err = prover.SendCode(ctx, scope, contact, req.GetLanguage())
	if errors.Is(err, proof.ErrNotSent) {
		return apierror.Unavailable.Withf("The code could not be sent.")
	}
	if err != nil {
		return err
	}
	return apierror.CodeRequired
}

// codeMailer is a [proof.Texter] for email addresses.
type codeMailer struct {
	sender *mail.Sender
	words  *translate.Catalog
}

func (m codeMailer) CanText(email string) bool { return m.sender != nil && email != "" }

func (m codeMailer) TextCode(ctx context.Context, email, language, code string) error {
	words := m.words.In(translate.Language(language))
	return m.sender.SendNow(ctx, &mail.Letter{To: email, Subject: words.Text("subject"), Body: words.Text("body", code)})
}
