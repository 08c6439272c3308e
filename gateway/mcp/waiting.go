package mcp

import (
	"context"
	"fmt"

	"github.com/intenthub/intenthub/internal/platform/apijson"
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
