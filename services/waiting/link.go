package waiting

import (
	"context"
	"crypto/subtle"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/ids"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	waitingv1 "github.com/intenthub/intenthub/proto/intenthub/waiting/v1"
	"github.com/intenthub/intenthub/services/waiting/store"
)

// releaseTimeout is how long ending a wait waits for the ledger.
const releaseTimeout = 2 * time.Second

// open finds the wait whose private link ends with a token. It fails with NotFound for any other text.
func (s *Server) open(ctx context.Context, token string) (*store.Wait, error) {
	if !ids.Valid(token) {
		return nil, apierror.NotFound
	}
	w, err := s.Store.ByID(ctx, token[:len(token)/2])
	if err != nil {
		return nil, err
	}
	if w == nil || !isSameSecret(token, w.Token()) {
		return nil, apierror.NotFound
	}
	return w, nil
}

func isSameSecret(given, kept string) bool {
	return subtle.ConstantTimeCompare([]byte(given), []byte(kept)) == 1
}

// GetWait implements the RPC.
func (s *Server) GetWait(ctx context.Context, req *waitingv1.GetWaitRequest) (*waitingv1.GetWaitResponse, error) {
	w, err := s.open(ctx, req.GetToken())
	if err != nil {
		return nil, err
	}
	hold, err := s.refreshStatus(ctx, w)
	if err != nil {
		return nil, err
	}
	response := &waitingv1.GetWaitResponse{Wait: describe(w), Language: w.Conversation.GetLanguage(), Recipient: w.Recipient()}
	if w.Status == store.Offered || w.Status == store.Booked {
		response.Offer = &waitingv1.WaitOffer{Bid: hold.GetOffer(), Page: hold.GetPath(), ExpiresAt: time.UnixMilli(hold.GetExpiresAt()).Unix()}
	}
	return response, nil
}

// refreshStatus corrects a loaded wait's status by its latest offer, whose fate
// the ledger knows a moment before the wait's row does. It returns that offer's hold, if any.
func (s *Server) refreshStatus(ctx context.Context, w *store.Wait) (*ledgerv1.Hold, error) {
	latest, err := s.Waiters.GetLatestOffer(ctx, &ledgerv1.GetLatestOfferRequest{Wait: w.ID})
	if err != nil {
		return nil, err
	}
	w.Status = statusGiven(w.Status, latest.GetHold().GetStatus())
	return latest.GetHold(), nil
}

// statusGiven is a wait's status in the light of its latest offer's.
func statusGiven(stored store.Status, offer ledgerv1.HoldStatus) store.Status {
	switch {
	case offer == ledgerv1.HoldStatus_HOLD_STATUS_CONFIRMED:
		return store.Booked
	case offer == ledgerv1.HoldStatus_HOLD_STATUS_HELD && stored.IsOpen():
		return store.Offered
	case stored == store.Offered:
		return store.Waiting
	case stored == store.Booked: // the booking has since been cancelled
		return store.Ended
	}
	return stored
}

// ProveWait implements the RPC.
func (s *Server) ProveWait(ctx context.Context, req *waitingv1.ProveWaitRequest) (*waitingv1.ProveWaitResponse, error) {
	w, err := s.open(ctx, req.GetToken())
	if err != nil {
		return nil, err
	}
	if w.StatusAt(time.Now()) != store.Unproven {
		return &waitingv1.ProveWaitResponse{}, nil
	}
	if !isSameSecret(req.GetKey(), w.EmailKey) {
		return nil, apierror.WrongCode.Withf("key: is not the one that was mailed")
	}
	end, err := s.endOfLastDay(w)
	if err != nil {
		return nil, err
	}
	changed, err := s.Store.Prove(ctx, w, end)
	if changed {
		s.events.Add(ctx, eventProven, 1)
	}
	return &waitingv1.ProveWaitResponse{}, err
}

// EndWait implements the RPC.
func (s *Server) EndWait(ctx context.Context, req *waitingv1.EndWaitRequest) (*waitingv1.EndWaitResponse, error) {
	w, err := s.open(ctx, req.GetToken())
	if err != nil {
		return nil, err
	}
	return &waitingv1.EndWaitResponse{}, s.end(ctx, w)
}

// end ends an open wait, and releases its offer.
func (s *Server) end(ctx context.Context, w *store.Wait) error {
	changed, err := s.Store.End(ctx, w.ID)
	if changed {
		s.events.Add(ctx, eventEnded, 1)
		s.release(ctx, w)
	}
	return err
}

// release frees an ended wait's held time at once. If it cannot, the engine of offers does at its next step.
func (s *Server) release(ctx context.Context, w *store.Wait) {
	ctx, cancel := context.WithTimeout(ctx, releaseTimeout)
	defer cancel()
	if latest, _ := s.Waiters.GetLatestOffer(ctx, &ledgerv1.GetLatestOfferRequest{Wait: w.ID}); latest.GetHold() != nil {
		_, _ = s.Offers.CloseOffer(ctx, &ledgerv1.CloseOfferRequest{Wait: w.ID, Number: latest.GetNumber()})
	}
}
