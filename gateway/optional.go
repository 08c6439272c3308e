package gateway

import (
	"context"
	"errors"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/intenthub/intenthub/internal/platform/apierror"
)

// waiting reaches the waiting service. Where the hub runs none, every call fails with NotSupported.
func (c Config) waiting() grpc.ClientConnInterface {
	if c.HasWaiting {
		return c.Conn("waiting")
	}
	return besideLedger{c.Conn("ledger")}
}

// besideLedger is a connection to a ledger's process, which may or may not run the waiting service.
type besideLedger struct{ grpc.ClientConnInterface }

func (b besideLedger) Invoke(ctx context.Context, method string, request, response any, options ...grpc.CallOption) error {
	err := b.ClientConnInterface.Invoke(ctx, method, request, response, options...)
	if status.Code(errors.Unwrap(err)) == codes.Unimplemented { // the connection reports it as Internal
		return apierror.NotSupported.Withf("This hub keeps no waiting list. Try other days, or search again later.")
	}
	return err
}
