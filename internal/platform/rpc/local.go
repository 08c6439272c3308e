package rpc

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// local is a connection that calls handlers directly, with no encoding. It
// carries unary calls and server streams, and no headers or trailers.
type local struct {
	chain    *chain
	metadata metadata.MD
	methods  map[string]localMethod
	checker  *shareChecker
}

type localMethod struct {
	impl   any
	unary  grpc.MethodHandler
	stream grpc.StreamHandler
}

func newLocal(chain *chain) *local {
	return &local{chain, metadata.MD{authorizationKey: {bearer + chain.tokens.Cluster}}, map[string]localMethod{}, newShareChecker()}
}

func (l *local) RegisterService(desc *grpc.ServiceDesc, impl any) {
	prefix := "/" + desc.ServiceName + "/"
	for _, method := range desc.Methods {
		l.methods[prefix+method.MethodName] = localMethod{impl: impl, unary: method.Handler}
	}
	for _, method := range desc.Streams {
		if !method.ClientStreams {
			l.methods[prefix+method.StreamName] = localMethod{impl: impl, stream: method.Handler}
		}
	}
}

func (l *local) Invoke(ctx context.Context, name string, request, reply any, _ ...grpc.CallOption) error {
	method := l.methods[name]
	if method.unary == nil {
		return fmt.Errorf("this process has no unary method %s", name)
	}
	l.checker.watch(name, request)
	decode := func(into any) error {
		share(into, request)
		return nil
	}
	response, err := method.unary(method.impl, metadata.NewIncomingContext(ctx, l.metadata), decode, l.chain.unary)
	if err != nil {
		return err
	}
	l.checker.watch(name, response)
	share(reply, response)
	return nil
}

func (l *local) NewStream(ctx context.Context, _ *grpc.StreamDesc, name string, _ ...grpc.CallOption) (grpc.ClientStream, error) {
	method := l.methods[name]
	if method.stream == nil {
		return nil, fmt.Errorf("this process has no server stream %s", name)
	}
	p := &pipe{ctx: metadata.NewIncomingContext(ctx, l.metadata), replies: make(chan any, pipeRoom), method: name, checker: l.checker}
	return &pipeClient{pipe: p, start: func(request any) {
		defer close(p.replies)
		p.err = l.chain.stream(method.impl, &pipeServer{p, request}, &grpc.StreamServerInfo{FullMethod: name, IsServerStream: true}, method.stream)
	}}, nil
}

// share gives the empty message into the fields of from, without copying what they point to.
func share(into, from any) {
	target := into.(proto.Message).ProtoReflect()
	from.(proto.Message).ProtoReflect().Range(func(field protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		target.Set(field, value)
		return true
	})
}

// pipeRoom is how many messages a stream's sender may be ahead of its reader.
const pipeRoom = 64

// pipe joins the two ends of a server stream. err is set before replies closes.
type pipe struct {
	ctx     context.Context
	replies chan any
	err     error
	method  string
	checker *shareChecker
}

func (p *pipe) Context() context.Context { return p.ctx }

type pipeClient struct {
	*pipe
	start func(request any)
}

func (c *pipeClient) SendMsg(request any) error {
	c.checker.watch(c.method, request)
	go c.start(request)
	return nil
}

func (c *pipeClient) RecvMsg(into any) error {
	reply, open := <-c.replies
	if !open {
		return cmp.Or(c.err, io.EOF)
	}
	share(into, reply)
	return nil
}

func (*pipeClient) CloseSend() error             { return nil }
func (*pipeClient) Header() (metadata.MD, error) { return nil, nil }
func (*pipeClient) Trailer() metadata.MD         { return nil }

type pipeServer struct {
	*pipe
	request any
}

func (s *pipeServer) RecvMsg(into any) error {
	share(into, s.request)
	return nil
}

func (s *pipeServer) SendMsg(reply any) error {
	s.checker.watch(s.method, reply)
	select {
	case s.replies <- reply:
		return nil
	case <-s.ctx.Done():
		return s.ctx.Err()
	}
}

func (*pipeServer) SetHeader(metadata.MD) error  { return nil }
func (*pipeServer) SendHeader(metadata.MD) error { return nil }
func (*pipeServer) SetTrailer(metadata.MD)       {}
