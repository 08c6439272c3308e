package middleware

import (
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestABurstPassesAndALastingBacklogIsShed(t *testing.T) {
	t.Parallel()
	l, now := &load{}, time.Now()
	during := func(length time.Duration, backlog bool) (shedding bool) {
		for end := now.Add(length); now.Before(end); now = now.Add(10 * time.Millisecond) {
			l.judge(now, backlog)
		}
		return l.shedding.Load()
	}
	testbed.Same(t, "a burst", during(backlogLimit-20*time.Millisecond, true), false)
	testbed.Same(t, "a lasting backlog", during(backlogLimit, true), true)
	testbed.Same(t, "once it has cleared", during(recoveryTime/2, false), false)
	testbed.Same(t, "as soon as it is back", during(time.Millisecond, true), true)
	during(2*recoveryTime, false)
	testbed.Same(t, "a later burst", during(backlogLimit/2, true), false)
}
