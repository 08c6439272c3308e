package agentcheck

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/intenthub/intenthub/internal/agent"
	"github.com/intenthub/intenthub/internal/platform/ids"
	"github.com/intenthub/intenthub/internal/platform/safehttp"
)

// bidding returns the offer that the hub would book, if there is one.
func (w *walk) bidding(ctx context.Context) (agent.Offer, bool) {
	request := agent.Request{Business: w.plan.Business, Round: ids.New(), Intent: w.intent}
	if !w.signatures(ctx, request) {
		return agent.Offer{}, false
	}
	offers := w.offers(ctx, request)
	var usable []agent.Offer
	for i, offer := range offers {
		if w.report(fmt.Sprintf("offer %d", i+1), w.judge(offer), "The hub drops such an offer: mend it, or leave it out.") {
			usable = append(usable, offer)
		}
	}
	if len(usable) == 0 {
		return agent.Offer{}, false
	}
	return w.counter(ctx, request, usable[0]), true
}

// signatures makes each call with another key, and reports whether the agent
// could be reached. The body names no slot, so nothing can be booked by it.
func (w *walk) signatures(ctx context.Context, request agent.Request) bool {
	stranger := safehttp.Endpoint{URL: w.plan.URL, Secret: "whsec_" + ids.New()[:24]}
	for _, path := range []string{"bid", "hold", "confirm", "cancel"} {
		request.Deadline = time.Now().Add(agent.Timeout).UnixMilli()
		body, _ := json.Marshal(struct { // strings and numbers cannot fail
			agent.Request
			Hold string `json:"hold"`
		}{request, ids.New()})
		status := 0
		w.step(ctx, "a wrongly signed /"+path+" is refused", "Serve POST /"+path+" under the URL, and answer 401 unless webhook-signature matches.",
			func(ctx context.Context) error {
				answer, err := w.agent.Client.Post(ctx, stranger, path, ids.New(), body)
				switch status = answer.Status; status {
				case http.StatusBadRequest, http.StatusUnauthorized, http.StatusForbidden:
					return nil
				case 0:
					return fmt.Errorf("the agent cannot be reached: %w", err)
				}
				return fmt.Errorf("it answered %d", status)
			})
		if status == 0 {
			return false
		}
	}
	return true
}

func (w *walk) bid(ctx context.Context, request agent.Request) ([]agent.Offer, error) {
	deadline, _ := ctx.Deadline()
	request.Deadline = deadline.UnixMilli()
	return w.agent.Bid(ctx, request)
}

func (w *walk) offers(ctx context.Context, request agent.Request) (offers []agent.Offer) {
	asked := request.Intent
	name := fmt.Sprintf("/bid for a %s in %s on %s, %s to %s", asked.Trade, asked.Town, asked.Date, asked.TimeFrom, asked.TimeTo)
	w.step(ctx, name, "Answer 200 with offers. See that --secret is the agent's, and that the flags ask for something it has free.",
		func(ctx context.Context) (err error) {
			if offers, err = w.bid(ctx, request); err == nil && len(offers) == 0 {
				return errors.New("it has no free slot")
			}
			return err
		})
	return offers
}

func (w *walk) judge(offer agent.Offer) error {
	switch start := offer.Start.Format(time.RFC3339); {
	case offer.Fault != nil:
		return offer.Fault
	case offer.Service == "" || len(w.plan.Services) > 0 && !slices.Contains(w.plan.Services, offer.Service):
		return fmt.Errorf("service %.63q is not an id from the business's price list", offer.Service)
	case offer.Start.Before(time.Now()):
		return fmt.Errorf("start %s is in the past", start)
	case offer.Start.Unix() < w.period.Start || offer.Start.Unix() >= w.period.End:
		return fmt.Errorf("start %s is outside the asked period", start)
	}
	return nil
}

// counter asks for a tenth off, and returns the offer that then stands. An agent is free to say no.
func (w *walk) counter(ctx context.Context, request agent.Request, first agent.Offer) agent.Offer {
	request.Counter = &agent.Counter{Ref: first.Ref, TargetPrice: agent.MoneyOf((first.Price - first.Price/10).Proto())}
	standing := first
	w.step(ctx, "/bid with a counter", "Answer with the same service and start at your best price, or with 204.", func(ctx context.Context) error {
		offers, err := w.bid(ctx, request)
		if err != nil && !errors.Is(err, agent.ErrDeclined) {
			return err
		}
		for _, offer := range offers {
			if offer.Fault != nil {
				return offer.Fault
			}
			if offer.Service == first.Service && offer.Start.Equal(first.Start) && offer.Price < standing.Price {
				standing = offer
			}
		}
		return nil
	})
	if standing.Price == first.Price {
		fmt.Fprintf(w.out, "note   the price stays at %s\n", first.Price)
	} else {
		fmt.Fprintf(w.out, "note   the price went from %s to %s\n", first.Price, standing.Price)
	}
	return standing
}
