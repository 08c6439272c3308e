package test

import (
	"fmt"
	"net/http"
	"os/exec"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// survives books on a Redis, and again once it has lost a master.
func survives(t *testing.T, url string, master *testbed.Redis) {
	h := newHub(t, settings{"REDIS_URL": url, "CATALOG": catalogOf(t, salon("a", nil))}).start()
	works := func() bool {
		for range 20 { // which reaches every shard
			if h.visitor().api("intent", object{"text": "fryzjer"}).status != http.StatusOK {
				return false
			}
		}
		return true
	}
	testbed.Eventually(t, "Redis is ready", works)
	v := h.visitor()
	for range 2 {
		v.book("")
	}
	held := v.hold(v.round("")).ok()
	v.hold(v.round("o 16")).refused(http.StatusTooManyRequests, "rate-limited")
	testbed.Eventually(t, "the replica has caught up", func() bool {
		return strings.Contains(master.Client(t).Info(t.Context(), "replication").Val(), "state=online")
	})
	master.Crash()
	v.confirm(held).ok()
	testbed.Eventually(t, "the hub follows the failover", works)
	h.visitor().book("")
}

func TestTheHubFollowsASentinelsFailover(t *testing.T) {
	t.Parallel()
	master := testbed.StartRedis(t, "repl-diskless-sync-delay 0")
	at := strings.Replace(master.Address, ":", " ", 1)
	replica := testbed.StartRedis(t, "replicaof "+at)
	testbed.Eventually(t, "the replica is linked", func() bool {
		return strings.Contains(replica.Client(t).Info(t.Context(), "replication").Val(), "link_status:up")
	})
	sentinel := testbed.StartRedis(t, "sentinel monitor hub "+at+" 1", "sentinel down-after-milliseconds hub 2000", "sentinel failover-timeout hub 3000")
	survives(t, "redis+sentinel://"+sentinel.Address+"?master_name=hub", master)
}

func TestTheHubFollowsAClustersFailover(t *testing.T) {
	t.Parallel()
	var nodes []*testbed.Redis
	create := []string{"--cluster", "create"}
	for range 6 {
		_, bus, _ := strings.Cut(testbed.FreeAddress(t), ":")
		node := testbed.StartRedis(t, "cluster-enabled yes", "cluster-port "+bus, "cluster-node-timeout 2000", "cluster-replica-validity-factor 0", "repl-diskless-sync-delay 0", "repl-ping-replica-period 1")
		nodes, create = append(nodes, node), append(create, node.Address)
	}
	output, err := exec.CommandContext(t.Context(), testbed.Program(t, "redis-cli"), append(create, "--cluster-replicas", "1", "--cluster-yes")...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	survives(t, fmt.Sprintf("redis+cluster://%s?addr=%s", nodes[0].Address, nodes[1].Address), nodes[0])
}
