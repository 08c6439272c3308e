package outbox

import (
	"context"

	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/telemetry"
)

// watch reports how each channel that is set up stands, until stop is called.
func (b *Box) watch() (stop func()) {
	stopAge := telemetry.Watch("outbox.age_seconds", "How long the oldest waiting message has been due.", "channel",
		b.byChannel(`SELECT channel, (now_ms() - min(created_at)) / 1000 FROM outbox WHERE NOT failed AND created_at <= now_ms() GROUP BY channel`))
	stopFailed := telemetry.Watch("outbox.failed", "Messages that have been given up.", "channel",
		b.byChannel(`SELECT channel, count(*) FROM outbox WHERE failed GROUP BY channel`))
	return func() {
		stopAge()
		stopFailed()
	}
}

func (b *Box) byChannel(query string) func(context.Context) (map[string]float64, error) {
	return func(ctx context.Context) (map[string]float64, error) {
		figures := map[string]float64{}
		for channel := range b.channels {
			figures[channel] = 0
		}
		err := b.db.Query(ctx, func(row database.Row) error {
			var channel string
			var figure int64
			err := row.Scan(&channel, &figure)
			if _, set := b.channels[channel]; set {
				figures[channel] = float64(figure)
			}
			return err
		}, b.sql(query))
		if err != nil {
			return nil, err
		}
		return figures, nil
	}
}
