package session

import (
	"context"
	_ "embed" // for the script
	"hash/crc32"
	"strconv"

	"github.com/redis/go-redis/v9"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/telemetry"
)

// shards spreads the sessions over a Redis Cluster. Each keeps to its share of
// the bytes by itself, so sessions never push the limiter's keys out.
const shards = 64

//go:embed session.lua
var scriptSource string

// Redis is a [Store] that replicas share.
type Redis struct {
	client redis.UniversalClient
	limits Limits
	script *redis.Script
}

// NewRedis returns a store on that server.
func NewRedis(client redis.UniversalClient, limits Limits) *Redis {
	return &Redis{client: client, limits: limits, script: redis.NewScript(scriptSource)}
}

// Save implements [Store].
func (r *Redis) Save(ctx context.Context, id, intent string, conversation []byte) error {
	_, _, err := r.run(ctx, "save", id, intent, conversation)
	return err
}

// Load implements [Store].
func (r *Redis) Load(ctx context.Context, id string, withBids bool) (conversation, bids []byte, err error) {
	return r.run(ctx, "load", id, withBids, nil)
}

// Begin implements [Store].
func (r *Redis) Begin(ctx context.Context, id, round string) ([]byte, error) {
	conversation, _, err := r.run(ctx, "begin", id, round, nil)
	return conversation, err
}

// Commit implements [Store].
func (r *Redis) Commit(ctx context.Context, id, round string, bids []byte) error {
	_, _, err := r.run(ctx, "commit", id, round, bids)
	return err
}

func (r *Redis) run(ctx context.Context, method, id string, first any, second []byte) (conversation, bids []byte, err error) {
	prefix := "intenthub:{sessions-" + strconv.Itoa(int(crc32.ChecksumIEEE([]byte(id))%shards)) + "}:"
	end := telemetry.Call(ctx, "redis", "db.operation.name", method)
	answer, err := r.script.Run(ctx, r.client, []string{prefix + "data", prefix + "used", prefix + "made"},
		method, id, r.limits.Session.Microseconds(), r.limits.Bids.Microseconds(), r.limits.Bytes/shards, entryOverhead,
		first, second).StringSlice()
	switch end(err); {
	case err != nil:
		return nil, nil, apierror.Unavailable.Because(err)
	case answer[0] == apierror.UnknownSession.Reason:
		return nil, nil, apierror.UnknownSession
	case answer[0] == apierror.StaleRound.Reason:
		return nil, nil, apierror.StaleRound
	}
	return []byte(answer[1]), []byte(answer[2]), nil
}
