package mcp

import (
	"context"
	"fmt"
	"slices"

	"github.com/intenthub/intenthub/gateway/offers"
	"github.com/intenthub/intenthub/internal/platform/apijson"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	waitingv1 "github.com/intenthub/intenthub/proto/intenthub/waiting/v1"
)

func (s *server) waitForOffer(ctx context.Context, request *waitingv1.WaitRequest) (result, error) {
	started, err := s.Services.Waiting.Wait(ctx, request)
	if err != nil {
		return result{}, err
	}
	text := describeWait(started.GetWait())
	if link := started.GetLink(); link != "" {
		text += " Give them, and nobody else, the page that shows the wait and ends it: " + link
	}
	return result{text: text, json: apijson.Marshal(started)}, nil
}

func describeWait(wait *waitingv1.Wait) string {
	status := wait.GetStatus()
	name := "unknown"
	if known := status.Descriptor().Values().ByNumber(status.Number()); known != nil {
		name = apijson.EnumName(known)
	}
	text := fmt.Sprintf("wait %s: %s. %s", wait.GetId(), name, wording().Waits[name])
	if status == waitingv1.WaitStatus_WAIT_STATUS_WAITING {
		text += " The offer goes to their " + wait.GetChannel() + "."
	}
	return text
}

// waitsOf is nil where the hub runs no waiting service, or that does not answer.
func (s *server) waitsOf(ctx context.Context, session string) *waitingv1.ListWaitsResponse {
	ctx, cancel := context.WithTimeout(ctx, offers.WaitingTimeout)
	defer cancel()
	waits, _ := s.Services.Waiting.ListWaits(ctx, &waitingv1.ListWaitsRequest{Session: session})
	return waits
}

// withWaits joins both answers in one JSON object.
func withWaits(state *ledgerv1.GetSessionResponse, waits *waitingv1.ListWaitsResponse) []byte {
	body := apijson.Marshal(state)
	if len(waits.GetWaits()) == 0 {
		return body
	}
	return slices.Concat(body[:len(body)-1], []byte(","), apijson.Marshal(waits)[1:])
}
