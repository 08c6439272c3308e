package offers

import (
	"context"

	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/waiting/store"
)

// maxOffers is how many offers a wait may let pass.
const maxOffers = 3

// settle brings the waits in line with their open offers.
func (e *Engine) settle(ctx context.Context, offers []*ledgerv1.OpenOffer) error {
	if len(offers) == 0 {
		return nil
	}
	ids := make([]string, len(offers))
	for i, offer := range offers {
		ids[i] = offer.GetWait()
	}
	statuses, err := e.waits.Statuses(ctx, ids)
	if err != nil {
		return err
	}
	for _, offer := range offers {
		if err := e.settleOffer(ctx, offer, statuses[offer.GetWait()]); err != nil {
			return err
		}
	}
	return nil
}

// settleOffer closes an offer only once its wait has the outcome. status is empty for a wait that has been erased.
func (e *Engine) settleOffer(ctx context.Context, offer *ledgerv1.OpenOffer, status store.Status) error {
	isHeld := offer.GetState() == ledgerv1.OfferState_OFFER_STATE_HELD
	switch {
	case isHeld && status == store.Offered:
		return nil
	case isHeld && status == store.Waiting: // whoever made it died before saying so
		return e.waits.MarkOffered(ctx, offer.GetWait(), offer.GetNumber())
	case isHeld: // the wait has ended, so its time goes to the next
	default:
		if err := e.waits.SettleOffer(ctx, offer.GetWait(), offer.GetNumber(), statusAfter(offer)); err != nil {
			return err
		}
	}
	_, err := call(ctx, e.config.Offers.CloseOffer, &ledgerv1.CloseOfferRequest{Wait: offer.GetWait(), Number: offer.GetNumber()})
	return err
}

func statusAfter(offer *ledgerv1.OpenOffer) store.Status {
	switch {
	case offer.GetState() == ledgerv1.OfferState_OFFER_STATE_BOOKED:
		return store.Booked
	case offer.GetNumber() >= maxOffers:
		return store.Ended
	}
	return store.Waiting
}
