package limiter

import (
	"time"

	"github.com/intenthub/intenthub/internal/budget"
	limiterv1 "github.com/intenthub/intenthub/proto/intenthub/limiter/v1"
)

// interval is how long a bucket takes to gain a token, in the whole
// microseconds that every store can count.
func interval(policy budget.Policy) time.Duration {
	return max((policy.Window / time.Duration(max(policy.Quota, 1))).Truncate(time.Microsecond), time.Microsecond)
}

// standings turns each draw's debt into tokens and seconds.
func (s *Server) standings(order Order, balance Balance) []*limiterv1.Standing {
	standings := make([]*limiterv1.Standing, len(order.Draws))
	for i, draw := range order.Draws {
		policy, each := s.policies[draw.Budget], interval(s.policies[draw.Budget])
		missing := min(ceiling(balance.Debts[i], each), policy.Quota)
		wait := balance.Debts[i] - time.Duration(max(missing-1, 0))*each
		if leases := int32(balance.Leases); draw.Budget == budget.Holds && leases >= missing { //nolint:gosec // at most the quota
			// Live holds are the tighter limit, or as tight.
			if leases > missing || balance.FirstLapse > wait {
				wait = balance.FirstLapse
			}
			missing = min(leases, policy.Quota)
		}
		standings[i] = &limiterv1.Standing{
			Budget:    draw.Budget,
			Quota:     policy.Quota,
			Window:    ceiling(policy.Window, time.Second),
			Remaining: policy.Quota - missing,
			NextToken: ceiling(wait, time.Second),
		}
	}
	return standings
}

// longestWait names the empty budget that keeps a refused order waiting longest.
// A toll just paid and a budget only reported count too: the retry needs them.
func longestWait(standings []*limiterv1.Standing) (name string, seconds int32) {
	name, seconds = budget.Holds, 0 // only leases can refuse an order that has no empty bucket
	for _, standing := range standings {
		if standing.GetRemaining() == 0 && standing.GetNextToken() > seconds {
			name, seconds = standing.GetBudget(), standing.GetNextToken()
		}
	}
	return name, max(seconds, 1)
}

func ceiling(d, unit time.Duration) int32 {
	return int32((d + unit - 1) / unit) //nolint:gosec // quotas and windows are bounded
}
