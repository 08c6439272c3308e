package limiter

import (
	"context"
	_ "embed" // for the script
	"encoding/binary"
	"math"
	"slices"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/batch"
	"github.com/intenthub/intenthub/internal/platform/telemetry"
)

//go:embed take.lua
var takeSource string

// maxOrders keeps one run of the script, during which Redis serves nobody else, under a millisecond.
const maxOrders = 128

// Redis is a [Store] that replicas share. Its keys expire once they say nothing.
// Orders that arrive together share one run of its script, except in a cluster.
type Redis struct {
	client redis.UniversalClient
	script *redis.Script
	orders batch.Batcher[*request]
}

// request is an order on its way, and then its answer.
type request struct {
	key     string
	order   Order
	balance Balance
	err     error
}

// NewRedis returns a store on that server.
func NewRedis(client redis.UniversalClient) *Redis {
	r := &Redis{client: client, script: redis.NewScript(takeSource)}
	r.orders.Flush = r.flush
	return r
}

// Take implements [Store].
func (r *Redis) Take(ctx context.Context, client string, order Order) (Balance, error) {
	sent := &request{key: "intenthub:budgets:" + client, order: order}
	end := telemetry.Call(ctx, "redis", "db.operation.name", "take")
	orders := &r.orders
	if _, sharded := r.client.(*redis.ClusterClient); sharded { // a script has one slot's keys, and no shard may wait for another
		orders = &batch.Batcher[*request]{Flush: r.flush}
	}
	err := orders.Do(ctx, sent)
	if err == nil {
		err = sent.err
	}
	end(err)
	if err != nil {
		return Balance{}, apierror.Unavailable.Because(err)
	}
	return sent.balance, nil
}

// flush gives each request its own answer or error. The client's timeouts bound it.
func (r *Redis) flush(requests []*request) error {
	r.send(requests, r.script.EvalSha)
	needScript := slices.DeleteFunc(requests, func(sent *request) bool { return !redis.HasErrorPrefix(sent.err, "NOSCRIPT") })
	r.send(needScript, r.script.Eval)
	return nil
}

func (r *Redis) send(requests []*request, run func(context.Context, redis.Scripter, []string, ...any) *redis.Cmd) {
	if len(requests) == 0 {
		return
	}
	ctx, pipeline := context.Background(), r.client.Pipeline()
	groups := slices.Collect(slices.Chunk(requests, maxOrders))
	runs := make([]*redis.Cmd, len(groups))
	for g, group := range groups {
		keys, orders := make([]string, len(group)), make([]any, len(group))
		for i, sent := range group {
			keys[i], orders[i] = sent.key, sent.order.pack()
		}
		runs[g] = run(ctx, pipeline, keys, orders...)
	}
	_, failure := pipeline.Exec(ctx)
	for g, group := range groups {
		text, err := runs[g].Text()
		if err != nil && runs[g].Err() == nil { // it was never sent
			err = failure
		}
		answers := []byte(text)
		for _, sent := range group {
			sent.err = err
			if err == nil {
				sent.balance, answers = unpackBalance(answers, len(sent.order.Charges))
			}
		}
	}
}

func (o Order) pack() []byte {
	packed := appendRecord(make([]byte, 0, 128), o.Lease, o.LeaseTTL.Microseconds(), int64(o.MaxLeases), int64(len(o.Charges)))
	for _, charge := range o.Charges {
		var evenIfRefused int64
		if charge.EvenIfRefused {
			evenIfRefused = 1
		}
		packed = appendRecord(packed, charge.Budget, charge.Cost.Microseconds(), charge.Limit.Microseconds(), evenIfRefused)
	}
	return packed
}

// appendRecord writes what the script reads as '<sddd'.
func appendRecord(packed []byte, name string, numbers ...int64) []byte {
	packed = append(append(packed, name...), 0)
	for _, number := range numbers {
		packed = binary.LittleEndian.AppendUint64(packed, math.Float64bits(float64(number)))
	}
	return packed
}

func unpackBalance(answers []byte, charges int) (_ Balance, rest []byte) {
	next := func() (number time.Duration) {
		number = time.Duration(math.Float64frombits(binary.LittleEndian.Uint64(answers)))
		answers = answers[8:]
		return number
	}
	balance := Balance{Granted: next() == 1, Leases: int(next()), FirstLapse: next() * time.Microsecond, Debts: make([]time.Duration, charges)}
	for i := range charges {
		balance.Debts[i] = next() * time.Microsecond
	}
	return balance, answers
}
