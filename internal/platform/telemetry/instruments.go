package telemetry

import (
	"context"
	"sync"
	"time"

	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/metric"
)

const scope = "github.com/intenthub/intenthub"

// Counter counts events by one label, whose values must be few and hold no personal data.
type Counter struct {
	counter metric.Int64Counter
	label   string
	options sync.Map // []metric.AddOption by the label's value
}

// NewCounter makes intenthub_NAME_total. Each of the known values starts at zero.
func NewCounter(name, help, label string, known ...string) *Counter {
	counter, err := otel.Meter(scope).Int64Counter("intenthub."+name, metric.WithDescription(help))
	report(err)
	c := &Counter{counter: counter, label: label}
	for _, value := range known {
		c.Add(context.Background(), value, 0)
	}
	return c
}

// Add counts events. A nil counter drops them.
func (c *Counter) Add(ctx context.Context, value string, count int64) {
	if c == nil {
		return
	}
	options, ok := c.options.Load(value)
	if !ok {
		options = []metric.AddOption{metric.WithAttributeSet(attribute.NewSet(attribute.String(c.label, value)))}
		c.options.Store(value, options)
	}
	c.counter.Add(ctx, count, options.([]metric.AddOption)...)
}

// NewTimer makes the histogram intenthub_NAME_duration_seconds.
func NewTimer(name, help string) metric.Float64Histogram {
	timer, err := otel.Meter(scope).Float64Histogram("intenthub."+name+".duration", metric.WithUnit("s"), metric.WithDescription(help),
		metric.WithExplicitBucketBoundaries(0.001, 0.005, 0.025, 0.1, 0.5, 1, 2.5, 5, 10))
	report(err)
	return timer
}

// Watch reports the gauge intenthub_NAME, by one label, until stop is called.
// It reads the values at each scrape, and leaves them out if that fails.
func Watch(name, help, label string, read func(context.Context) (map[string]float64, error)) (stop func()) {
	gauge, err := otel.Meter(scope).Float64ObservableGauge("intenthub."+name, metric.WithDescription(help))
	report(err)
	watching, err := otel.Meter(scope).RegisterCallback(func(ctx context.Context, observer metric.Observer) error {
		ctx, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		values, _ := read(ctx) // an error would cost the scrape every other metric
		for value, figure := range values {
			observer.ObserveFloat64(gauge, figure, metric.WithAttributes(attribute.String(label, value)))
		}
		return nil
	}, gauge)
	report(err)
	return func() { report(watching.Unregister()) }
}

func report(err error) {
	if err != nil {
		otel.Handle(err)
	}
}
