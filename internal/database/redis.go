package database

import (
	"cmp"
	"time"

	"github.com/redis/go-redis/v9"
)

// redisPatience is short: a caller is waiting, and has an answer for a missing Redis.
const redisPatience = time.Second

// OpenRedis returns a client that connects on first use. It never repeats a
// command, since the hub's scripts are not all safe to repeat.
func OpenRedis(url string) (redis.UniversalClient, error) {
	options, err := redis.ParseURL(url)
	if err != nil {
		return nil, err
	}
	options.MaxRetries, options.DialerRetries = -1, 1
	options.DialTimeout = cmp.Or(options.DialTimeout, redisPatience)
	options.ReadTimeout = cmp.Or(options.ReadTimeout, redisPatience)
	return redis.NewClient(options), nil
}
