package gateway

import (
	"context"

	"google.golang.org/grpc"

	"github.com/intenthub/intenthub/internal/platform/apierror"
)

// waiting reaches the waiting service. Where the hub runs none, every call fails with NotSupported.
func (c Config) waiting() grpc.ClientConnInterface {
	if !c.HasWaiting {
		return absentService{apierror.NotSupported.Withf("This hub keeps no waiting list. Try other days, or search again later.")}
	}
	return c.Conn("waiting")
}

// absentService is a connection that answers every call with one refusal.
type absentService struct{ refusal error }

func (a absentService) Invoke(context.Context, string, any, any, ...grpc.CallOption) error {
	return a.refusal
}

func (a absentService) NewStream(context.Context, *grpc.StreamDesc, string, ...grpc.CallOption) (grpc.ClientStream, error) {
	return nil, a.refusal
}
