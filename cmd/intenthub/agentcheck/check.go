// Package agentcheck walks a business's own agent through the protocol of
// docs/agents.md, with the hub's own client, and says what is wrong.
package agentcheck

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"time"

	"github.com/intenthub/intenthub/internal/agent"
	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/domain/market"
	"github.com/intenthub/intenthub/internal/domain/schedule"
	"github.com/intenthub/intenthub/internal/platform/safehttp"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// Plan is which agent to check, and what to ask it for.
type Plan struct {
	URL, Secret           string
	Business, Trade, Town string
	// Date is the day to book. Empty means the next working day.
	Date string
	// From and To bound the start, as HH:MM.
	From, To string
	// Timezone is the business's. Empty means the catalogue's default.
	Timezone string
	// Services are the ids in the business's entry. Empty allows any.
	Services []string
}

// walk is one check under way.
type walk struct {
	plan   Plan
	agent  agent.Agent
	intent agent.Intent
	period schedule.Span
	out    io.Writer
	faults int
	// open lists the holds that the agent may have because of this check.
	open []string
}

// Run prints a line for each step, and fails if any found a fault. It makes a
// test booking, which it tries to cancel even after ctx has ended.
func Run(ctx context.Context, plan Plan, out io.Writer) error {
	w, err := newWalk(plan, out)
	if err != nil {
		return err
	}
	if offer, found := w.bidding(ctx); found {
		w.booking(ctx, offer)
	} else {
		fmt.Fprintln(out, "note   booking was not checked, since there is no offer to book")
	}
	w.cleanUp(context.WithoutCancel(ctx))
	switch {
	case ctx.Err() != nil:
		return fmt.Errorf("the check was cut short: %w", ctx.Err())
	case w.faults > 0:
		return fmt.Errorf("the agent failed %d of the steps", w.faults)
	}
	fmt.Fprintln(out, "The agent passed.")
	return nil
}

func newWalk(plan Plan, out io.Writer) (*walk, error) {
	endpoint := &directoryv1.Endpoint{Url: plan.URL, Secret: plan.Secret}
	if faults := catalogfile.CheckEndpoint(endpoint); len(faults) > 0 {
		return nil, fmt.Errorf("the %s %s", faults[0].GetField(), faults[0].GetProblem())
	}
	zone, err := market.Zone(plan.Timezone)
	if err != nil {
		return nil, err
	}
	now := time.Now().In(zone)
	date, dateErr := schedule.ParseDate(cmp.Or(plan.Date, workingDayAfter(schedule.DateOf(now)).String()))
	from, fromErr := schedule.ParseClock(plan.From)
	to, toErr := schedule.ParseClock(plan.To)
	if err := errors.Join(dateErr, fromErr, toErr); err != nil {
		return nil, err
	}
	day := schedule.NewDay(zone, date)
	period := schedule.Span{Start: day.At(from), End: day.At(to)}
	if period.IsEmpty() || period.End <= now.Unix() {
		return nil, errors.New("the period to ask about must end after it begins, and not be over")
	}
	// Whoever typed the URL may reach any address from their own machine.
	anywhere := []netip.Prefix{netip.PrefixFrom(netip.IPv4Unspecified(), 0), netip.PrefixFrom(netip.IPv6Unspecified(), 0)}
	return &walk{
		plan: plan, period: period, out: out,
		agent:  agent.Agent{Client: safehttp.New(anywhere), Endpoint: safehttp.Endpoint{URL: endpoint.GetUrl(), Secret: endpoint.GetSecret()}, Business: plan.Business},
		intent: agent.Intent{Trade: plan.Trade, Town: plan.Town, Date: date.String(), TimeFrom: clockText(from), TimeTo: clockText(to)},
	}, nil
}

func workingDayAfter(date schedule.Date) schedule.Date {
	date++
	for date.Weekday() == time.Saturday || date.Weekday() == time.Sunday || schedule.IsHoliday(date) {
		date++
	}
	return date
}

func clockText(clock schedule.Clock) string { return fmt.Sprintf("%02d:%02d", clock/60, clock%60) }

// step times one call, prints its line, and reports whether it went well.
// After ctx has ended it does nothing.
func (w *walk) step(ctx context.Context, name, remedy string, call func(context.Context) error) bool {
	if ctx.Err() != nil {
		return false
	}
	limited, cancel := context.WithTimeout(ctx, agent.Timeout)
	defer cancel()
	began := time.Now()
	err := call(limited)
	took := time.Since(began)
	switch {
	case err != nil && ctx.Err() != nil:
		return false
	case took >= agent.Timeout:
		err, remedy = fmt.Errorf("no answer within %v", agent.Timeout), "Answer first, and do slow work afterwards."
	}
	return w.report(fmt.Sprintf("%s (%d ms)", name, took.Milliseconds()), err, remedy)
}

func (w *walk) report(name string, fault error, remedy string) bool {
	if fault == nil {
		fmt.Fprintf(w.out, "ok     %s\n", name)
		return true
	}
	w.faults++
	fmt.Fprintf(w.out, "FAULT  %s: %v. %s\n", name, fault, remedy)
	return false
}
