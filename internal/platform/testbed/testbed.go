// Package testbed starts real servers such as PostgreSQL, Redis and Postfix for tests, on free
// loopback ports. A test whose server is not installed is skipped, unless
// TEST_SERVERS=required, and its name is added to the file in TEST_SKIPS.
package testbed

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"
)

// nextPort walks the ports below those that outgoing connections take, so that a
// server's port is still free when it restarts. Each test process starts elsewhere.
var nextPort atomic.Int64

// FreeAddress returns a loopback address that nothing listens on.
func FreeAddress(t testing.TB) string {
	t.Helper()
	const first, ports, stride = 10_000, 22_000, 1009
	for range ports {
		address := fmt.Sprint("127.0.0.1:", first+(int64(os.Getpid())*stride+nextPort.Add(1))%ports)
		if listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", address); err == nil {
			Must(t, listener.Close())
			return address
		}
	}
	t.Fatal("no port is free")
	return ""
}

// Eventually waits until holds is true, for something that gives no signal.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(45 * time.Second); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// Program finds an installed program, on PATH or else by the glob patterns, or
// leaves the test out.
func Program(t testing.TB, name string, patterns ...string) string {
	t.Helper()
	if path, err := exec.LookPath(name); err == nil {
		return path
	}
	for _, pattern := range patterns {
		if found, _ := filepath.Glob(pattern); len(found) > 0 {
			return found[len(found)-1]
		}
	}
	leaveOut(t, name)
	return ""
}

// leaveOut skips a test for lack of something, or fails it under TEST_SERVERS=required.
func leaveOut(t testing.TB, need string) {
	t.Helper()
	GoWithout(t, need)
	t.Skipf("this test needs %s", need)
}

// GoWithout reports that a test leaves out a check for lack of something, or fails it under TEST_SERVERS=required.
func GoWithout(t testing.TB, need string) {
	t.Helper()
	if os.Getenv("TEST_SERVERS") == "required" {
		t.Fatalf("this test needs %s", need)
	}
	if path := os.Getenv("TEST_SKIPS"); path != "" {
		skips, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600) //nolint:gosec // the developer's own choice of file
		Must(t, err)
		_, err = fmt.Fprintf(skips, "%s (needs %s)\n", t.Name(), need)
		Must(t, err)
		Must(t, skips.Close())
	}
}
