// Package api serves the JSON routes that the protos declare, through grpc-gateway.
package api

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/apijson"
	"github.com/intenthub/intenthub/internal/platform/rpc"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	deskv1 "github.com/intenthub/intenthub/proto/intenthub/desk/v1"
	intentv1 "github.com/intenthub/intenthub/proto/intenthub/intent/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	waitingv1 "github.com/intenthub/intenthub/proto/intenthub/waiting/v1"
)

// Services are the clients that the routes lead to, each behind the stack's guard.
type Services struct {
	Intent intentv1.IntentServiceClient
	Broker brokerv1.BrokerServiceClient
	Ledger ledgerv1.LedgerServiceClient
	Desk   deskv1.DeskServiceClient
	// Waiting fails every call with NotSupported where the hub runs no waiting service.
	Waiting waitingv1.WaitingServiceClient
}

// Routes lists the RPCs that have an HTTP annotation, by path. All are POST.
func Routes() map[string]rpc.Method {
	routes := map[string]rpc.Method{}
	for _, method := range rpc.Methods() {
		if path := proto.GetExtension(method.Options(), annotations.E_Http).(*annotations.HttpRule).GetPost(); path != "" {
			routes[path] = method
		}
	}
	return routes
}

// Mount adds every route to mux.
func Mount(ctx context.Context, mux *http.ServeMux, stack *middleware.Stack, services Services) error {
	generated := runtime.NewServeMux(
		runtime.WithMarshalerOption(runtime.MIMEWildcard, marshaler{}),
		runtime.WithOutgoingHeaderMatcher(func(string) (string, bool) { return "", false }),
		runtime.WithWriteContentLength(),
		runtime.WithForwardResponseOption(func(ctx context.Context, w http.ResponseWriter, _ proto.Message) error {
			middleware.SetRateLimit(ctx, w.Header())
			return nil
		}),
		runtime.WithErrorHandler(func(ctx context.Context, _ *runtime.ServeMux, _ runtime.Marshaler, _ http.ResponseWriter, _ *http.Request, err error) {
			*ctx.Value(failureKey{}).(*error) = err
		}),
	)
	for path, method := range Routes() {
		if err := errors.Join(apijson.CheckRequest(method.Input()), apijson.CheckResponse(method.Output())); err != nil {
			return fmt.Errorf("route %s: %w", path, err)
		}
		mux.Handle(path, stack.AllowCrossOrigin(&route{method, stack, generated, services}, nil))
	}
	return errors.Join(
		intentv1.RegisterIntentServiceHandlerClient(ctx, generated, services.Intent),
		brokerv1.RegisterBrokerServiceHandlerClient(ctx, generated, services.Broker),
		ledgerv1.RegisterLedgerServiceHandlerClient(ctx, generated, services.Ledger),
		deskv1.RegisterDeskServiceHandlerClient(ctx, generated, services.Desk),
		waitingv1.RegisterWaitingServiceHandlerClient(ctx, generated, services.Waiting),
	)
}

// failureKey is where the generated mux leaves an error for its route to answer.
type failureKey struct{}

type route struct {
	method    rpc.Method
	stack     *middleware.Stack
	generated http.Handler
	services  Services
}

func (rt *route) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	ctx, leave := rt.stack.Enter(r)
	defer leave()
	if rt.method.FullName() == helloMethod {
		ctx = rpc.WithCrawler(ctx, crawlerOf(r.UserAgent()))
	}
	r = r.WithContext(ctx)
	w.Header().Set("Cache-Control", "no-store")
	err := rt.forward(w, r)
	if err == nil {
		return
	}
	if refused := rt.stack.ChargeMalformed(r.Context(), rt.method.Access); errors.Is(refused, apierror.RateLimited) {
		err = refused
	}
	mediaType := middleware.JSON
	if r.Method != http.MethodPost || strings.Contains(strings.Join(r.Header.Values("Accept"), ","), middleware.ProblemJSON) {
		mediaType = middleware.ProblemJSON
	}
	rt.stack.Refuse(w, r, mediaType, apierror.Settle(r.Context(), r.URL.Path, err))
}

// forward hands the request to the generated mux without its headers, which
// the mux would otherwise turn into metadata and deadlines.
func (rt *route) forward(w http.ResponseWriter, r *http.Request) (err error) {
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		return apierror.MethodNotAllowed
	}
	if !rt.method.Access.GetEssential() {
		if err := rt.stack.Shed(r.Context()); err != nil {
			return err
		}
	}
	body, err := middleware.ReadBody(w, r)
	if err != nil {
		return err
	}
	if err := apijson.CheckShape(body); err != nil {
		return apierror.InvalidInput.Withf("%v", err)
	}
	switch rt.method.FullName() {
	case streamMethod:
		return streamRound(r.Context(), w, rt.services.Broker, body)
	case SessionMethod:
		return rt.answerSession(r.Context(), w, body)
	}
	bare := r.WithContext(context.WithValue(r.Context(), failureKey{}, &err))
	bare.Header, bare.Body = http.Header{}, io.NopCloser(bytes.NewReader(body))
	rt.generated.ServeHTTP(w, bare)

	// The mux passes on only the text of what the marshaler could not read.
	failure := status.Convert(err)
	if failure.Code() == codes.InvalidArgument && len(failure.Details()) == 0 {
		return apierror.InvalidInput.Withf("%s", failure.Message())
	}
	return err
}
