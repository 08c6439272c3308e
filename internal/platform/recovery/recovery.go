// Package recovery keeps a panic in one piece of work from ending the process.
package recovery

import (
	"fmt"
	"runtime/debug"
)

// Call returns the error of work, or its panic as an error with the stack.
// That error is for the log, never for a client.
func Call(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}
