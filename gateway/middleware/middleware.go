// Package middleware is the layer that every way into the hub shares. It works out
// who the client is, charges its budgets once for each outside call, and
// passes the client on to the services.
package middleware

import (
	"cmp"
	"context"
	"net/http"
	"net/netip"
	"slices"
	"sync/atomic"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/rpc"
	"github.com/intenthub/intenthub/internal/platform/telemetry"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	limiterv1 "github.com/intenthub/intenthub/proto/intenthub/limiter/v1"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	waitingv1 "github.com/intenthub/intenthub/proto/intenthub/waiting/v1"
)

// callLimit ends an outside call even if a service has frozen.
const callLimit = 10 * time.Second

// Stack admits outside calls.
type Stack struct {
	Limiter limiterv1.LimiterServiceClient
	// Ledger restores a booked session that the session service has lost.
	Ledger ledgerv1.LedgerServiceClient
	// Waiting lists a session's waits, and so restores one that has been lost. It may be nil.
	Waiting waitingv1.WaitingServiceClient
	// Lookup tells whether a hold exists, and who pays for calls about it.
	Lookup ledgerv1.LookupServiceClient
	// Proxies are the peers whose X-Forwarded-For is believed.
	Proxies []netip.Prefix
	// Origin is the base of every link. It may be empty.
	Origin string

	load           load
	refusals, shed *telemetry.Counter
	meterResumesAt atomic.Int64 // in nanoseconds since the epoch
	warnedOfProxy  atomic.Bool
}

// StartCounters makes the stack count what it refuses. Call it before serving.
func (s *Stack) StartCounters() {
	s.refusals = telemetry.NewCounter("refusals", "Outside calls refused, by error code.", "reason", apierror.Internal.Reason, apierror.Unavailable.Reason)
	s.shed = telemetry.NewCounter("shed", "Outside calls refused because the gateway is overloaded, by what it is short of.", "cause", shortOfCPU, tooManyCalls)
}

// Count records that an outside call was refused.
func (s *Stack) Count(ctx context.Context, refused *apierror.Error) {
	s.refusals.Add(ctx, refused.Reason, 1)
}

// outsideCall may make several RPCs one after another.
type outsideCall struct {
	charged bool // it has had its one chance to pay `api`
	// paid is set once any budget has been asked to pay for the call, or the call has been shed.
	paid     atomic.Bool
	statuses []*limiterv1.Standing
}

type outsideCallKey struct{}

// takeToll returns `api` if the method pays it and this is the outside call's first RPC. Otherwise it returns nothing.
func (c *outsideCall) takeToll(access *marketv1.Access) string {
	isFirst := !c.charged
	c.charged = true
	if isFirst && PaysAPI(access) {
		return budget.API
	}
	return ""
}

// record keeps the latest status of each budget.
func (c *outsideCall) record(decision *limiterv1.SpendResponse) {
	for _, fresh := range decision.GetStandings() {
		if i := slices.IndexFunc(c.statuses, func(s *limiterv1.Standing) bool { return s.GetBudget() == fresh.GetBudget() }); i >= 0 {
			c.statuses[i] = fresh
		} else {
			c.statuses = append(c.statuses, fresh)
		}
	}
}

// PaysAPI reports whether an outside call of a method spends from `api`.
func PaysAPI(access *marketv1.Access) bool { return access.GetBookingSequence() || access.GetPaysApi() }

// Identify returns a request's context, with its client and its network. [Stack.Enter] includes it.
// A request that has been identified already stays the same outside call.
func (s *Stack) Identify(r *http.Request) context.Context {
	if _, isIdentified := r.Context().Value(outsideCallKey{}).(*outsideCall); isIdentified {
		return r.Context()
	}
	s.warnOfUntrustedProxy(r)
	ctx := rpc.WithClient(r.Context(), clientOf(r, s.Proxies))
	ctx = rpc.WithNetwork(ctx, networkOf(r, s.Proxies))
	return context.WithValue(ctx, outsideCallKey{}, &outsideCall{})
}

// Enter begins an outside call. RPCs that are made with the returned context,
// on a connection from [Stack.LimitCalls], spend from the client's budgets.
func (s *Stack) Enter(r *http.Request) (context.Context, context.CancelFunc) {
	ctx, span := telemetry.Serve(s.Identify(r), r.Pattern) // never the path, which may hold a token
	ctx, cancel := context.WithTimeout(ctx, callLimit)
	return ctx, func() {
		cancel()
		span.End()
	}
}

// budgetStatuses lists the budgets that the outside call has met so far.
func budgetStatuses(ctx context.Context) []*limiterv1.Standing {
	if current, ok := ctx.Value(outsideCallKey{}).(*outsideCall); ok {
		return current.statuses
	}
	return nil
}

// ChargeMalformed charges an outside call that failed before it made an RPC.
// It pays `api` and nothing else.
func (s *Stack) ChargeMalformed(ctx context.Context, access *marketv1.Access) error {
	if current, ok := ctx.Value(outsideCallKey{}).(*outsideCall); !ok || current.charged {
		return nil
	}
	return s.charge(ctx, access, false)
}

// Spend charges one budget for something that the gateway answers itself. A
// limiter that cannot be reached lets it pass.
func (s *Stack) Spend(ctx context.Context, name string) error {
	return s.charge(ctx, &marketv1.Access{Spends: []string{name}, Essential: true}, true)
}

// charge spends what a method costs up front, and `api` if this is the outside
// call's first RPC.
func (s *Stack) charge(ctx context.Context, access *marketv1.Access, wellFormed bool) error {
	current, outside := ctx.Value(outsideCallKey{}).(*outsideCall)
	if !outside || access == nil {
		return nil
	}
	request := &limiterv1.SpendRequest{Spend: access.GetSpends(), Report: access.GetMaySpend(), Strict: access.GetStrict()}
	if !wellFormed {
		request.Spend, request.Report = nil, slices.Concat(access.GetSpends(), access.GetMaySpend())
	}
	request.Toll = current.takeToll(access)
	decision, err := s.ask(ctx, current, request)
	if err != nil && !access.GetEssential() {
		return err
	}
	return budget.Refusal(decision)
}

// review reads the budgets again that a service may have spent from, as those of whoever paid.
// It adds any other budget by which the service refused the call.
func (s *Stack) review(ctx context.Context, access *marketv1.Access, receipt *budget.Receipt) {
	current, outside := ctx.Value(outsideCallKey{}).(*outsideCall)
	if !outside || len(access.GetMaySpend()) == 0 || len(current.statuses) == 0 {
		return
	}
	_, _ = s.ask(ctx, current, &limiterv1.SpendRequest{Client: receipt.Payer(), Report: access.GetMaySpend()}) // the earlier figures will do
	current.record(receipt.Refusal())
}

// ask sends a request to the limiter, for the caller unless it names another client.
func (s *Stack) ask(ctx context.Context, current *outsideCall, request *limiterv1.SpendRequest) (*limiterv1.SpendResponse, error) {
	request.Client = cmp.Or(request.GetClient(), rpc.Client(ctx))
	if request.GetToll() != "" || len(request.GetSpend()) > 0 {
		markPaid(ctx)
	}
	decision, err := budget.Quotas{Limiter: s.Limiter}.Ask(ctx, request)
	current.record(decision)
	return decision, err
}
