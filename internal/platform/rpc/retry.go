package rpc

import (
	"context"
	"encoding/json"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/types/descriptorpb"
)

// answerLimit bounds a unary call whose caller has set no deadline.
const answerLimit = 30 * time.Second

// serviceConfig balances over replicas. A method whose proto says that it is safe
// to repeat is tried again when its replica is lost.
func serviceConfig() string {
	type object = map[string]any
	var repeatable []object
	for _, method := range Methods() {
		if options, _ := method.Options().(*descriptorpb.MethodOptions); options.GetIdempotencyLevel() != descriptorpb.MethodOptions_IDEMPOTENCY_UNKNOWN {
			repeatable = append(repeatable, object{"service": method.Parent().FullName(), "method": method.Name()})
		}
	}
	config, _ := json.Marshal(object{ // it holds only JSON's own types
		"loadBalancingConfig": []object{{"round_robin": object{}}},
		"methodConfig": []object{{"name": repeatable, "retryPolicy": object{
			"maxAttempts": 3, "initialBackoff": "0.02s", "maxBackoff": "0.1s", "backoffMultiplier": 4, "retryableStatusCodes": []string{"UNAVAILABLE"},
		}}},
	})
	return string(config)
}

// noRetry tells a client that the hub itself has refused. Repeating that would
// only add to an overload, or wait for a dead store again.
func noRetry() metadata.MD { return metadata.Pairs("grpc-retry-pushback-ms", "-1") }

// remoteUnary is the chain for a call from the network.
func (c *chain) remoteUnary(ctx context.Context, request any, info *grpc.UnaryServerInfo, handler grpc.UnaryHandler) (any, error) {
	if _, limited := ctx.Deadline(); !limited {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, answerLimit)
		defer cancel()
	}
	response, err := c.unary(ctx, request, info, handler)
	if err != nil {
		_ = grpc.SetTrailer(ctx, noRetry()) // fails only if the caller has left
	}
	return response, err
}

func (c *chain) remoteStream(impl any, stream grpc.ServerStream, info *grpc.StreamServerInfo, handler grpc.StreamHandler) error {
	stream.SetTrailer(noRetry())
	return c.stream(impl, stream, info, handler)
}
