package waiting

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
	"github.com/intenthub/intenthub/services/waiting/store"
)

// ofSession lists a session's waits as they stand now. If one is open and the session has lapsed or been lost,
// it puts the session back as it was at the latest such wait.
func (s *Server) ofSession(ctx context.Context, session string) ([]*store.Wait, error) {
	waits, err := s.Store.OfSession(ctx, session)
	if err != nil {
		return nil, err
	}
	for _, w := range waits {
		if _, err := s.refreshStatus(ctx, w); err != nil {
			return nil, err
		}
	}
	for _, w := range slices.Backward(waits) {
		if w.StatusAt(time.Now()).IsOpen() {
			return waits, s.keepAlive(ctx, w)
		}
	}
	return waits, nil
}

func (s *Server) keepAlive(ctx context.Context, w *store.Wait) error {
	_, err := s.Sessions.Get(ctx, &sessionv1.GetRequest{Session: w.Session})
	if errors.Is(err, apierror.UnknownSession) {
		_, err = s.Sessions.Save(ctx, &sessionv1.SaveRequest{Session: w.Session, Conversation: w.Conversation})
	}
	return err
}
