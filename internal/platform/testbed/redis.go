package testbed

import (
	"context"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"

	"github.com/intenthub/intenthub/internal/platform/database"
)

// Redis is a Redis server that keeps nothing on disk.
type Redis struct {
	*Process
	URL, Address string
	config       []string
}

// StartRedis runs a new server until the test ends, with further lines of
// configuration. It is a sentinel if they begin with "sentinel".
func StartRedis(t testing.TB, config ...string) *Redis {
	t.Helper()
	address := FreeAddress(t)
	server := &Redis{URL: "redis://" + address, Address: address, config: config}
	server.Restart(t)
	return server
}

// Restart starts an empty server at the address of one that has crashed.
func (r *Redis) Restart(t testing.TB) {
	t.Helper()
	host, port, _ := net.SplitHostPort(r.Address)
	folder, config := t.TempDir(), strings.Join(r.config, "\n")
	Must(t, os.WriteFile(filepath.Join(folder, "redis.conf"), []byte(config), 0o600))
	args := []string{"redis.conf", "--bind", host, "--port", port, "--save", ""}
	if strings.HasPrefix(config, "sentinel") {
		args = append(args, "--sentinel")
	}
	command := exec.CommandContext(context.WithoutCancel(t.Context()), Program(t, "redis-server"), args...) //nolint:gosec // an installed program
	command.Dir = folder
	r.Process = Start(t, command, os.Kill, func() bool {
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", r.Address)
		return err == nil && conn.Close() == nil
	})
}

// Client connects to the server until the test ends.
func (r *Redis) Client(t testing.TB) redis.UniversalClient {
	t.Helper()
	client, err := database.OpenRedis(r.URL)
	Must(t, err)
	t.Cleanup(func() { Must(t, client.Close()) })
	return client
}
