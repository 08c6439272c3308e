package rpc

import (
	"context"
	"net/http"
	"strings"
	"sync"
	"time"

	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/metric"
	"go.opentelemetry.io/otel/trace"
	"google.golang.org/grpc/metadata"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/telemetry"
)

// observer gives each call a span and counts it. otelgrpc cannot: it works in
// gRPC's transport, which a call within the process does not touch.
type observer struct {
	duration metric.Float64Histogram
	labels   sync.Map // metric.RecordOption by ending
}

type ending struct{ method, result string }

func newObserver() *observer {
	return &observer{duration: telemetry.NewTimer("rpc", "Calls answered, by method and by result: ok, or the error code.")}
}

// begin starts observing a call. finish takes its refusal, or nil.
func (o *observer) begin(ctx context.Context, method string) (_ context.Context, finish func(*apierror.Error)) {
	began, method := time.Now(), strings.TrimPrefix(method, "/")
	if !trace.SpanContextFromContext(ctx).IsValid() {
		ctx = otel.GetTextMapPropagator().Extract(ctx, incomingCarrier{ctx})
	}
	ctx, span := telemetry.Serve(ctx, method)
	return ctx, func(refused *apierror.Error) {
		result := "ok"
		if refused != nil {
			result = refused.Reason
			span.SetAttributes(attribute.String("error.type", result))
			if refused.Status >= http.StatusInternalServerError {
				span.SetStatus(codes.Error, result)
			}
		}
		span.End()
		o.duration.Record(ctx, time.Since(began).Seconds(), o.labelsOf(ending{method, result}))
	}
}

func (o *observer) labelsOf(e ending) metric.RecordOption {
	labels, ok := o.labels.Load(e)
	if !ok {
		labels = metric.WithAttributeSet(attribute.NewSet(attribute.String("method", e.method), attribute.String("result", e.result)))
		o.labels.Store(e, labels)
	}
	return labels.(metric.RecordOption)
}

// incomingCarrier reads trace context from a call's metadata.
type incomingCarrier struct{ ctx context.Context }

func (c incomingCarrier) Get(key string) string { return incoming(c.ctx, key) }
func (incomingCarrier) Set(string, string)      {}
func (incomingCarrier) Keys() []string          { return nil }

// outgoingCarrier writes trace context into a call's metadata.
type outgoingCarrier metadata.MD

func (c outgoingCarrier) Set(key, value string) { metadata.MD(c).Set(key, value) }
func (outgoingCarrier) Get(string) string       { return "" }
func (outgoingCarrier) Keys() []string          { return nil }
