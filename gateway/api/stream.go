package api

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/apijson"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
)

// streamMethod is a route that grpc-gateway does not serve, since it would
// take a message and a packet for each line.
const streamMethod = "intenthub.broker.v1.BrokerService.StreamRound"

// streamRound answers a round as NDJSON, and sends each batch of lines as it
// arrives. It returns an error only if it has written nothing.
func streamRound(ctx context.Context, w http.ResponseWriter, broker brokerv1.BrokerServiceClient, body []byte) error {
	request := &brokerv1.StreamRoundInBatchesRequest{}
	if err := apijson.Unmarshal(body, request); err != nil {
		return apierror.InvalidInput.Withf("%s", err)
	}
	stream, err := broker.StreamRoundInBatches(ctx, request) // which waits for the first batch, or a refusal
	if err != nil {
		return err
	}
	middleware.SetRateLimit(ctx, w.Header())
	w.Header().Set("Content-Type", "application/x-ndjson")
	// A write fails only if the client has left, which also ends ctx and so the stream.
	for {
		batch, err := stream.Recv()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			_, _ = fmt.Fprintf(w, `{"type":"error","error":%q}`+"\n", apierror.Settle(ctx, "stream", err).Reason)
			return nil
		}
		lines := batch.GetLines()
		_ = apijson.WriteLines(w, lines)
		if lines[len(lines)-1].GetEnd() == nil { // the end leaves with the close of the answer
			_ = http.NewResponseController(w).Flush()
		}
	}
}
