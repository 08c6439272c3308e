package broker

import (
	"context"
	"time"

	"go.opentelemetry.io/otel/metric"

	"github.com/intenthub/intenthub/internal/platform/apijson"
	"github.com/intenthub/intenthub/internal/platform/telemetry"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
)

// statuses is how many values brokerv1.OutcomeStatus has.
const statuses = brokerv1.OutcomeStatus_OUTCOME_STATUS_ERROR + 1

// meters are the broker's metrics.
type meters struct {
	rounds   metric.Float64Histogram
	outcomes *telemetry.Counter
}

func newMeters() meters {
	return meters{
		telemetry.NewTimer("round", "Rounds that ran to their end."),
		telemetry.NewCounter("round.outcomes", "Businesses asked, by outcome.", "status"),
	}
}

func (m meters) record(ctx context.Context, outcomes []*brokerv1.Outcome, took time.Duration) {
	m.rounds.Record(ctx, took.Seconds())
	var counts [statuses]int64
	for _, outcome := range outcomes {
		counts[outcome.GetStatus()]++
	}
	for status := range statuses {
		if counts[status] > 0 {
			m.outcomes.Add(ctx, nameOf(status), counts[status])
		}
	}
}

func nameOf(status brokerv1.OutcomeStatus) string {
	return apijson.EnumName(status.Descriptor().Values().ByNumber(status.Number()))
}
