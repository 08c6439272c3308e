package rpc_test

import (
	"context"
	"errors"
	"io"
	"net"
	"strings"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/health/grpc_health_v1"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/rpc"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
)

// broker does what the session's name says.
type broker struct {
	brokerv1.UnimplementedBrokerServiceServer
}

func (broker) RunRound(ctx context.Context, req *brokerv1.RunRoundRequest) (*brokerv1.RunRoundResponse, error) {
	switch req.GetSession() {
	case "panic":
		panic("a secret")
	case "fail":
		return nil, errors.New("a secret")
	case "refuse":
		return nil, apierror.Unavailable
	}
	return &brokerv1.RunRoundResponse{Session: rpc.Client(ctx)}, nil
}

func (b broker) StreamRound(req *brokerv1.StreamRoundRequest, stream grpc.ServerStreamingServer[brokerv1.StreamRoundResponse]) error {
	end, err := b.RunRound(stream.Context(), &brokerv1.RunRoundRequest{Session: req.GetSession()})
	if err != nil {
		return err
	}
	return stream.Send(&brokerv1.StreamRoundResponse{Type: &brokerv1.StreamRoundResponse_End{End: end}})
}

func serve(t *testing.T) (*rpc.Server, func(token string) grpc.ClientConnInterface) {
	server := rpc.NewServer(rpc.Tokens{Cluster: "cluster", Caller: "caller"}, nil)
	brokerv1.RegisterBrokerServiceServer(server, broker{})
	sessionv1.RegisterSessionServiceServer(server, sessionv1.UnimplementedSessionServiceServer{})
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	testbed.Must(t, err)
	go server.Serve(listener) //nolint:errcheck // the calls show whether it serves
	t.Cleanup(func() { server.Shutdown(t.Context()) })
	return server, func(token string) grpc.ClientConnInterface {
		conn, err := rpc.Dial(listener.Addr().String(), token, nil)
		testbed.Must(t, err)
		t.Cleanup(func() { conn.Close() })
		return conn
	}
}

func unary(ctx context.Context, conn grpc.ClientConnInterface, session string) (*brokerv1.RunRoundResponse, error) {
	return brokerv1.NewBrokerServiceClient(conn).RunRound(ctx, &brokerv1.RunRoundRequest{Session: session})
}

func streamed(ctx context.Context, conn grpc.ClientConnInterface, session string) (*brokerv1.RunRoundResponse, error) {
	stream, err := brokerv1.NewBrokerServiceClient(conn).StreamRound(ctx, &brokerv1.StreamRoundRequest{Session: session})
	if err != nil {
		return nil, err
	}
	line, err := stream.Recv()
	if err != nil {
		return nil, err
	}
	if _, err := stream.Recv(); !errors.Is(err, io.EOF) {
		return nil, errors.New("the stream did not end")
	}
	return line.GetEnd(), nil
}

func TestBothChannelsBehaveAlike(t *testing.T) {
	t.Parallel()
	server, dial := serve(t)
	ctx := rpc.WithClient(t.Context(), "anna")
	for _, conn := range []grpc.ClientConnInterface{server.Local(), dial("cluster")} {
		for _, call := range []func(context.Context, grpc.ClientConnInterface, string) (*brokerv1.RunRoundResponse, error){unary, streamed} {
			answer, err := call(ctx, conn, "ok")
			testbed.Must(t, err)
			testbed.Same(t, "client", answer.GetSession(), "anna")
			for session, want := range map[string]*apierror.Error{"panic": apierror.Internal, "fail": apierror.Internal, "refuse": apierror.Unavailable, "NO": apierror.InvalidInput} {
				_, err := call(ctx, conn, session)
				if got := apierror.From(err); got.Reason != want.Reason || got.RetryAfter != want.RetryAfter || strings.Contains(err.Error(), "secret") {
					t.Errorf("%s: got %v, want %v", session, err, want)
				}
			}
		}
	}
}

func TestTokensOpenWhatTheyShould(t *testing.T) {
	t.Parallel()
	_, dial := serve(t)
	for _, token := range []string{"", "clusters"} {
		_, err := unary(t.Context(), dial(token), "ok")
		testbed.Fails(t, err, apierror.Unauthenticated)
	}
	answer, err := unary(rpc.WithClient(t.Context(), "anna"), dial("caller"), "ok")
	testbed.Must(t, err)
	testbed.Same(t, "the client that a caller named", answer.GetSession(), "")
	_, err = sessionv1.NewSessionServiceClient(dial("caller")).Get(t.Context(), &sessionv1.GetRequest{})
	testbed.Fails(t, err, apierror.Forbidden)

	health, err := grpc_health_v1.NewHealthClient(dial("")).Check(t.Context(), &grpc_health_v1.HealthCheckRequest{Service: "intenthub.broker.v1.BrokerService"})
	testbed.Must(t, err)
	testbed.Same(t, "health", health.GetStatus(), grpc_health_v1.HealthCheckResponse_SERVING)
}
