package rpc

import (
	"fmt"
	"time"

	"google.golang.org/protobuf/proto"
)

// ChangedMessage begins the report of a message that was modified after it was sent.
const ChangedMessage = "SHARED MESSAGE CHANGED"

// shareChecker finds code that modifies a message after it has crossed the local
// channel. Such code works over the network, and corrupts the other side's data
// within one process. A nil checker checks nothing.
type shareChecker struct {
	later  func(check func())
	report func(problem string)
}

// newShareChecker returns nil except under the race detector, where a change ends the process.
func newShareChecker() *shareChecker {
	if !checkSharing {
		return nil
	}
	return &shareChecker{later: soonAndAgain, report: func(problem string) { panic(problem) }}
}

// soonAndAgain checks soon after a call, and again once any work that the call started is likely to be over.
func soonAndAgain(check func()) {
	time.AfterFunc(10*time.Millisecond, check)
	time.AfterFunc(time.Second, check)
}

// watch clones a message now, and compares the two later.
func (c *shareChecker) watch(method string, message any) {
	if c == nil {
		return
	}
	// Each side has a top level of its own, so only what that points to is shared.
	shared := message.(proto.Message).ProtoReflect().New().Interface()
	share(shared, message)
	original := proto.Clone(shared)
	c.later(func() {
		if !proto.Equal(shared, original) {
			c.report(fmt.Sprintf("%s: a %s of %s was modified after it was sent", ChangedMessage, proto.MessageName(shared), method))
		}
	})
}
