package testbed

import (
	"context"
	"net"
	"os"
	"os/exec"
	"testing"

	"github.com/redis/go-redis/v9"

	"github.com/intenthub/intenthub/internal/database"
)

// Redis is a Redis server that keeps nothing on disk.
type Redis struct {
	URL     string
	address string
	process *Process
}

// StartRedis runs a new server until the test ends.
func StartRedis(t testing.TB) *Redis {
	t.Helper()
	address := FreeAddress(t)
	server := &Redis{URL: "redis://" + address, address: address}
	server.Restart(t)
	return server
}

// Kill ends the server, and with it all that it held.
func (r *Redis) Kill() { r.process.Stop(os.Kill) }

// Restart starts an empty server at the address of one that was killed.
func (r *Redis) Restart(t testing.TB) {
	t.Helper()
	host, port, _ := net.SplitHostPort(r.address)
	command := exec.CommandContext(context.WithoutCancel(t.Context()), Program(t, "redis-server"), //nolint:gosec // an installed program
		"--bind", host, "--port", port, "--save", "", "--dir", t.TempDir())
	r.process = Start(t, command, os.Kill, func() bool {
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", r.address)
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
