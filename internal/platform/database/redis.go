package database

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"
)

// redisTimeout is short: a caller is waiting, and has an answer for a missing Redis.
const redisTimeout = time.Second

// OpenRedis returns a client that connects on first use. The scheme is redis or
// rediss, followed by +sentinel or +cluster for those. It repeats no command,
// since a token must not be spent twice; only a cluster's client does, after a
// redirect or a timeout.
func OpenRedis(url string) (redis.UniversalClient, error) {
	scheme, rest, _ := strings.Cut(url, "://")
	scheme, kind, _ := strings.Cut(scheme, "+")
	url = scheme + "://" + rest
	switch kind {
	case "":
		o, err := redis.ParseURL(url)
		if err != nil {
			return nil, err
		}
		hurry(&o.MaxRetries, &o.DialerRetries, &o.DialTimeout, &o.ReadTimeout)
		return redis.NewClient(o), nil
	case "sentinel":
		o, err := redis.ParseFailoverURL(url)
		if err != nil {
			return nil, err
		}
		if o.MasterName == "" {
			return nil, errors.New("needs ?master_name=NAME")
		}
		hurry(&o.MaxRetries, &o.DialerRetries, &o.DialTimeout, &o.ReadTimeout)
		return redis.NewFailoverClient(o), nil
	case "cluster":
		o, err := redis.ParseClusterURL(url)
		if err != nil {
			return nil, err
		}
		hurry(&o.MaxRetries, &o.DialerRetries, &o.DialTimeout, &o.ReadTimeout)
		o.ClusterStateReloadInterval = cmp.Or(o.ClusterStateReloadInterval, 5*time.Second) // how soon it finds a dead master's heir
		return redis.NewClusterClient(o), nil
	}
	return nil, errors.New("must begin with redis://, redis+sentinel:// or redis+cluster://, or the same with rediss")
}

func hurry(retries, dials *int, dialTimeout, readTimeout *time.Duration) {
	*retries, *dials = -1, 1
	*dialTimeout, *readTimeout = cmp.Or(*dialTimeout, redisTimeout), cmp.Or(*readTimeout, redisTimeout)
}
