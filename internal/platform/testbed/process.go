package testbed

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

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

// Pause freezes the process and its children, until Resume.
func (p *Process) Pause() { p.signalAll(syscall.SIGSTOP) }

// Resume lets a paused process go on.
func (p *Process) Resume() { p.signalAll(syscall.SIGCONT) }

// Crash kills the process and its children, and waits until they are gone.
func (p *Process) Crash() {
	p.Pause()
	p.signalAll(syscall.SIGKILL)
	<-p.exited // which waits for everyone who shares its output
}

// Children lists the ids of the process's children, on Linux.
func (p *Process) Children() (pids []int) {
	list, _ := os.ReadFile(fmt.Sprintf("/proc/%d/task/%[1]d/children", p.Pid))
	for child := range strings.FieldsSeq(string(list)) {
		pid, _ := strconv.Atoi(child)
		pids = append(pids, pid)
	}
	return pids
}

// signalAll names each child, since PostgreSQL's leave their process group.
func (p *Process) signalAll(signal syscall.Signal) {
	before := p.Children()
	_ = p.Signal(signal)
	for _, pid := range append(before, p.Children()...) {
		_ = syscall.Kill(pid, signal) // it may have ended
	}
}
