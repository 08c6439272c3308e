package telemetry

import (
	"context"
	"log/slog"
	"sync/atomic"

	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"
	"go.opentelemetry.io/otel/trace/noop"
)

// tracing is set once spans have somewhere to go. Until then none is made.
var tracing atomic.Bool

// Serve starts the span of a call that this process answers.
func Serve(ctx context.Context, name string) (context.Context, trace.Span) {
	if !tracing.Load() {
		return ctx, noop.Span{}
	}
	return otel.Tracer(scope).Start(ctx, name, trace.WithSpanKind(trace.SpanKindServer))
}

// Call starts the span of a call to a store or a business, with one fact about
// it. Background work belongs to no trace, and gets none. end records only that
// the call failed, since an error's text may hold personal data.
func Call(ctx context.Context, name, key, value string) (end func(error)) {
	if !tracing.Load() || !trace.SpanFromContext(ctx).IsRecording() {
		return func(error) {}
	}
	_, span := otel.Tracer(scope).Start(ctx, name, trace.WithSpanKind(trace.SpanKindClient), trace.WithAttributes(attribute.String(key, value)))
	return func(err error) {
		if err != nil {
			span.SetStatus(codes.Error, "")
		}
		span.End()
	}
}

// tracedLog adds the trace's id to each line that belongs to one.
type tracedLog struct{ slog.Handler }

func (h tracedLog) Handle(ctx context.Context, line slog.Record) error {
	if span := trace.SpanContextFromContext(ctx); span.IsValid() {
		line.AddAttrs(slog.String("trace_id", span.TraceID().String()))
	}
	return h.Handler.Handle(ctx, line)
}
