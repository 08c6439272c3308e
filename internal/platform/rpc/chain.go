package rpc

import (
	"context"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/recovery"
)

// chain is what every call passes through, in this order: telemetry, the
// mapping of errors and panics, authentication, and validation.
type chain struct {
	tokens   Tokens
	observer *observer
}

func newChain(tokens Tokens) *chain { return &chain{tokens: tokens, observer: newObserver()} }

func (c *chain) unary(ctx context.Context, request any, info *grpc.UnaryServerInfo, handler grpc.UnaryHandler) (response any, err error) {
	if isHealthCheck(info.FullMethod) {
		return handler(ctx, request)
	}
	err = c.run(ctx, info.FullMethod, func(ctx context.Context) (err error) {
		if err := Validate(request.(proto.Message)); err != nil {
			return err
		}
		response, err = handler(ctx, request)
		return err
	})
	return response, err
}

func (c *chain) stream(impl any, stream grpc.ServerStream, info *grpc.StreamServerInfo, handler grpc.StreamHandler) error {
	if isHealthCheck(info.FullMethod) {
		return handler(impl, stream)
	}
	return c.run(stream.Context(), info.FullMethod, func(ctx context.Context) error {
		return handler(impl, &validatedStream{stream, ctx})
	})
}

func (c *chain) run(ctx context.Context, method string, call func(context.Context) error) error {
	ctx, finish := c.observer.begin(ctx, method)
	err := recovery.Call(func() error {
		admitted, err := c.tokens.admit(ctx, method)
		if err != nil {
			return err
		}
		return call(admitted)
	})
	if err == nil {
		finish(nil)
		return nil
	}
	refused := apierror.Settle(ctx, method, err)
	finish(refused)
	return refused
}

type validatedStream struct {
	grpc.ServerStream
	ctx context.Context
}

func (s *validatedStream) Context() context.Context { return s.ctx }

func (s *validatedStream) RecvMsg(message any) error {
	if err := s.ServerStream.RecvMsg(message); err != nil {
		return err
	}
	return Validate(message.(proto.Message))
}
