package limiter

import (
	"context"
	_ "embed" // for the script
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/intenthub/intenthub/internal/refusal"
	"github.com/intenthub/intenthub/internal/telemetry"
)

//go:embed take.lua
var takeSource string

// Redis is a [Store] that replicas share. Its keys expire once they say nothing.
type Redis struct {
	client redis.UniversalClient
	take   *redis.Script
}

// NewRedis returns a store on that server.
func NewRedis(client redis.UniversalClient) *Redis {
	return &Redis{client: client, take: redis.NewScript(takeSource)}
}

// Take implements [Store].
func (r *Redis) Take(ctx context.Context, client string, order Order) (Balance, error) {
	args := append(make([]any, 0, 3+4*len(order.Draws)), order.Lease, order.LeaseTTL.Microseconds(), order.MaxLeases)
	for _, draw := range order.Draws {
		args = append(args, draw.Budget, draw.Cost.Microseconds(), draw.Limit.Microseconds(), draw.Toll)
	}
	prefix := "intenthub:{" + client + "}:"
	end := telemetry.Call(ctx, "redis", "db.operation.name", "take")
	answer, err := r.take.Run(ctx, r.client, []string{prefix + "buckets", prefix + "leases"}, args...).Int64Slice()
	if end(err); err != nil {
		return Balance{}, refusal.Unavailable.Because(err)
	}
	balance := Balance{Granted: answer[0] == 1, Leases: int(answer[1]), FirstLapse: time.Duration(answer[2]) * time.Microsecond}
	for _, debt := range answer[3:] {
		balance.Debts = append(balance.Debts, time.Duration(debt)*time.Microsecond)
	}
	return balance, nil
}
