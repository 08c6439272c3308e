package waiting

import (
	"context"
	"errors"
	"time"

	"github.com/intenthub/intenthub/internal/privacy"
)

// pageLifetime is how long after its last day a wait's page still says what became of it.
const pageLifetime = 30 * 24 * time.Hour

// Erase ends and deletes a person's waits. It is a part of [privacy.Keeper].
func (s *Server) Erase(ctx context.Context, person *privacy.Person, erased map[string]int64) error {
	waits, err := s.Store.OfContacts(ctx, person.Phones, person.Emails)
	if err != nil {
		return err
	}
	var failures []error // one wait that fails keeps no other from being erased
	for _, w := range waits {
		failures = append(failures, s.end(ctx, w))
		if err := s.Store.Delete(ctx, w.ID); err != nil {
			failures = append(failures, err)
			continue
		}
		erased["waits"]++
	}
	return errors.Join(failures...)
}

// Disclose lists a person's waits, without their links and sessions. It is a part of [privacy.Keeper].
func (s *Server) Disclose(ctx context.Context, person *privacy.Person, found privacy.Disclosure) error {
	waits, err := s.Store.OfContacts(ctx, person.Phones, person.Emails)
	for _, w := range waits {
		found.Add("waits", privacy.Record{
			"status": w.StatusAt(time.Now()), "contact": privacy.Message(w.Contact), "channel": w.Channel,
			"conversation": privacy.Message(w.Conversation),
			"createdAt":    privacy.Time(w.CreatedAt), "provenAt": privacy.Time(w.ProvenAt), "endsAt": privacy.Time(w.EndsAt),
		})
	}
	return err
}

// Expire forgets the people behind waits that are over, and later the waits. It is a part of [privacy.Keeper].
func (s *Server) Expire(ctx context.Context, keep time.Duration) error {
	return s.Store.Tidy(ctx, min(keep, pageLifetime))
}
