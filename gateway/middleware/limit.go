package middleware

import (
	"context"
	"errors"
	"slices"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/rpc"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// LimitCalls wraps the connection to a service, so that each call is charged as its
// proto says, is shed under overload unless it is essential, and is
// tried again once if its session had to be restored.
func (s *Stack) LimitCalls(conn grpc.ClientConnInterface) grpc.ClientConnInterface {
	return &limitedConn{s, conn}
}

type limitedConn struct {
	stack *Stack
	conn  grpc.ClientConnInterface
}

func (c *limitedConn) Invoke(ctx context.Context, method string, request, reply any, options ...grpc.CallOption) error {
	ctx, receipt := budget.WithReceipt(ctx)
	options = append(slices.Clip(options), receipt.CallOption())
	return c.stack.limit(ctx, method, request.(proto.Message), receipt, func() error {
		return c.conn.Invoke(ctx, method, request, reply, options...)
	})
}

func (c *limitedConn) NewStream(ctx context.Context, desc *grpc.StreamDesc, method string, options ...grpc.CallOption) (grpc.ClientStream, error) {
	return &limitedStream{open: func(request proto.Message) (stream grpc.ClientStream, first proto.Message, err error) {
		err = c.stack.limit(ctx, method, request, &budget.Receipt{}, func() error {
			stream, err = c.conn.NewStream(ctx, desc, method, options...)
			if err != nil {
				return err
			}
			if err := errors.Join(stream.SendMsg(request), stream.CloseSend()); err != nil {
				return err
			}
			first = rpc.NewResponse(method)
			return stream.RecvMsg(first)
		})
		return stream, first, err
	}}, nil
}

func (s *Stack) limit(ctx context.Context, method string, request proto.Message, receipt *budget.Receipt, call func() error) error {
	access := rpc.AccessOf(method)
	if _, outside := ctx.Value(outsideCallKey{}).(*outsideCall); outside && access != nil && !access.GetEssential() {
		if err := s.Shed(ctx); err != nil {
			return err
		}
		s.load.calls.Add(1)
		defer s.load.calls.Add(-1)
	}
	if err := s.chargeRequest(ctx, access, request); err != nil {
		return err
	}
	defer s.review(ctx, access, receipt)
	err := call()
	if named, ok := request.(interface{ GetSession() string }); ok && err != nil && errors.Is(apierror.From(err), apierror.UnknownSession) {
		if err := s.restore(ctx, named.GetSession()); err != nil {
			return err
		}
		return call()
	}
	return err
}

// restore has the ledger, or else the waiting service, put back a session that has been lost.
// It fails with UnknownSession if neither knows it.
func (s *Stack) restore(ctx context.Context, session string) error {
	_, unknown := s.Ledger.GetSession(ctx, &ledgerv1.GetSessionRequest{Session: session})
	if unknown == nil || !errors.Is(apierror.From(unknown), apierror.UnknownSession) {
		return unknown
	}
	if len(s.waitsOf(ctx, session).GetWaits()) == 0 {
		return unknown
	}
	return nil
}

func (s *Stack) chargeRequest(ctx context.Context, access *marketv1.Access, request proto.Message) error {
	wellFormed := len(access.GetSpends()) == 0 || rpc.Validate(request) == nil
	current, outside := ctx.Value(outsideCallKey{}).(*outsideCall)
	if outside && wellFormed && access.GetPerHold() {
		return s.chargeForHold(ctx, current, access, request)
	}
	return s.charge(ctx, access, wellFormed)
}

// limitedStream is a server stream that opens when its request is sent, and
// reads its first message then. So a refusal comes before the answer has begun.
type limitedStream struct {
	grpc.ClientStream
	open  func(request proto.Message) (grpc.ClientStream, proto.Message, error)
	first proto.Message
}

func (s *limitedStream) SendMsg(request any) (err error) {
	s.ClientStream, s.first, err = s.open(request.(proto.Message))
	return err
}

func (s *limitedStream) RecvMsg(into any) error {
	if s.first == nil {
		return s.ClientStream.RecvMsg(into)
	}
	proto.Merge(into.(proto.Message), s.first)
	s.first = nil
	return nil
}

func (*limitedStream) CloseSend() error             { return nil }
func (*limitedStream) Header() (metadata.MD, error) { return nil, nil }
