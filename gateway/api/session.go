package api

import (
	"bytes"
	"context"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/apijson"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	waitingv1 "github.com/intenthub/intenthub/proto/intenthub/waiting/v1"
)

// SessionMethod is the route whose answer comes from two services. The ledger cannot list a
// session's waits, because the waiting service calls the ledger.
const SessionMethod = "intenthub.ledger.v1.LedgerService.GetSession"

// waitsTimeout keeps a frozen waiting service from hiding a session's bookings.
const waitsTimeout = time.Second

// answerSession writes a session with its waits. It returns an error only if it has written nothing.
func (rt *route) answerSession(ctx context.Context, w http.ResponseWriter, body []byte) error {
	request := &ledgerv1.GetSessionRequest{}
	if err := apijson.Unmarshal(body, request); err != nil {
		return apierror.InvalidInput.Withf("%s", err)
	}
	session, err := rt.services.Ledger.GetSession(ctx, request)
	if err != nil {
		return err
	}
	answer := apijson.Marshal(session)
	if listed := rt.waitsOf(ctx, request.GetSession()); len(listed.GetWaits()) > 0 {
		answer = joinObjects(answer, apijson.Marshal(listed))
	}
	middleware.SetRateLimit(ctx, w.Header())
	w.Header().Set("Content-Type", middleware.JSON)
	w.Header().Set("Content-Length", strconv.Itoa(len(answer)))
	_, _ = w.Write(answer) // fails only if the client has left
	return nil
}

// waitsOf is nil where the hub runs no waiting service, or that does not answer.
func (rt *route) waitsOf(ctx context.Context, session string) *waitingv1.ListWaitsResponse {
	if rt.stack.Waiting == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, waitsTimeout)
	defer cancel()
	listed, _ := rt.stack.Waiting.ListWaits(ctx, &waitingv1.ListWaitsRequest{Session: session})
	return listed
}

// joinObjects makes one JSON object of the members of two. Neither may be empty.
func joinObjects(first, second []byte) []byte {
	return slices.Concat(first[:bytes.LastIndexByte(first, '}')], []byte(","), second[1:])
}
