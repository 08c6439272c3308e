package api

import (
	"context"
	"net/http"
	"slices"
	"strconv"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/apijson"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	waitingv1 "github.com/intenthub/intenthub/proto/intenthub/waiting/v1"
)

// SessionMethod is the route whose answer comes from two services. The ledger cannot list a
// session's waits, because the waiting service calls the ledger.
const SessionMethod = "intenthub.ledger.v1.LedgerService.GetSession"

// answerSession writes a session with its waits. It returns an error only if it has written nothing.
func (rt *route) answerSession(ctx context.Context, w http.ResponseWriter, body []byte) error {
	request := &ledgerv1.GetSessionRequest{}
	if err := apijson.Unmarshal(body, request); err != nil {
		return apierror.InvalidInput.Withf("%s", err)
	}
	session, waits, err := rt.stack.SessionWithWaits(ctx, rt.services.Ledger, request)
	if err != nil {
		return err
	}
	answer := SessionJSON(session, waits)
	middleware.SetRateLimit(ctx, w.Header())
	w.Header().Set("Content-Type", middleware.JSON)
	w.Header().Set("Content-Length", strconv.Itoa(len(answer)))
	_, _ = w.Write(answer) // fails only if the client has left
	return nil
}

// SessionJSON is the body of /api/session: one object with the members of both answers.
func SessionJSON(session *ledgerv1.GetSessionResponse, waits *waitingv1.ListWaitsResponse) []byte {
	body := apijson.Marshal(session)
	if len(waits.GetWaits()) == 0 {
		return body
	}
	return slices.Concat(body[:len(body)-1], []byte(","), apijson.Marshal(waits)[1:])
}
