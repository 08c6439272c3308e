// Package testbed starts real PostgreSQL and Redis servers for tests, on free
// loopback ports. A test whose server is not installed is skipped, unless
// TEST_SERVERS=required, and its name is added to the file in TEST_SKIPS.
package testbed

import (
	"bytes"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// FreeAddress returns a loopback address that nothing listens on.
func FreeAddress(t testing.TB) string {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	Must(t, err)
	Must(t, listener.Close())
	return listener.Addr().String()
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
	if os.Getenv("TEST_SERVERS") == "required" {
		t.Fatalf("%s is not installed", name)
	}
	if path := os.Getenv("TEST_SKIPS"); path != "" {
		skips, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600) //nolint:gosec // the developer's own choice of file
		Must(t, err)
		_, err = fmt.Fprintf(skips, "%s (needs %s)\n", t.Name(), name)
		Must(t, err)
		Must(t, skips.Close())
	}
	t.Skipf("%s is not installed", name)
	return ""
}

// Process is a running program.
type Process struct {
	*os.Process
	exited chan struct{}
	output bytes.Buffer
	state  *os.ProcessState
}

// Start runs a command until ready is true, and stops it with the signal when the test ends.
func Start(t testing.TB, command *exec.Cmd, stop os.Signal, ready func() bool) *Process {
	t.Helper()
	p := &Process{exited: make(chan struct{})}
	command.Stdout, command.Stderr = &p.output, &p.output
	Must(t, command.Start())
	p.Process = command.Process
	go func() {
		_ = command.Wait() // its state says how it ended
		p.state = command.ProcessState
		close(p.exited)
	}()
	t.Cleanup(func() { p.Stop(stop) })
	Eventually(t, filepath.Base(command.Path)+" is ready", func() bool {
		select {
		case <-p.exited:
			t.Fatalf("%s exited:\n%s", command.Path, &p.output)
		default:
		}
		return ready()
	})
	return p
}

// Stop signals the process and waits for it. It returns the exit code and all output.
func (p *Process) Stop(signal os.Signal) (code int, output string) {
	_ = p.Signal(signal) // fails once the process has ended
	<-p.exited
	return p.state.ExitCode(), p.output.String()
}
