package main

import (
	"context"
	"errors"
	"log/slog"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/intenthub/intenthub/internal/platform/telemetry"
)

// shutdownLimit is how long running calls get to finish.
const shutdownLimit = 15 * time.Second

type serveCommand struct {
	Services []string `arg:"" optional:"" name:"service" help:"Run only these: gateway, intent, broker, ledger, limiter, session, directory, desk, waiting."`
	settings
}

// Run serves until ctx ends.
func (c *serveCommand) Run(ctx context.Context) (err error) {
	releaseBallast := setCollectorDefaults()
	defer releaseBallast()
	plan, err := newPlan(&c.settings, c.Services)
	if err != nil {
		return err
	}
	signals, err := telemetry.Start(ctx, strings.Join(append([]string{"intenthub"}, c.Services...), "-"))
	if err != nil {
		return err
	}
	defer within(ctx, time.Second, func(ctx context.Context) { _ = signals.Shutdown(ctx) }) // spans are not worth a failed exit

	p := &process{settings: &c.settings}
	var started atomic.Bool
	isReady := func(probe context.Context) bool { return started.Load() && ctx.Err() == nil && p.canWrite(probe) }
	ops, err := listenHTTP(ctx, c.OpsListen, opsHandler(signals.Metrics, isReady))
	if err != nil {
		return blame("OPS_LISTEN", err)
	}
	go ops.serve() //nolint:errcheck // probes then fail, which is how its failure should show
	defer ops.Close()

	defer func() { err = errors.Join(err, p.close()) }()
	if err = p.assemble(ctx, plan); err == nil {
		err = p.run(ctx, func() {
			debug.FreeOSMemory() // loading leaves more garbage than an idle hub ever makes
			started.Store(true)
			slog.InfoContext(ctx, "ready", p.addresses(plan)...)
		})
	}
	if ctx.Err() != nil && errors.Is(err, context.Canceled) { // told to stop while starting
		return nil
	}
	return err
}

// run serves until ctx ends or a part fails, and then lets running calls finish.
func (p *process) run(ctx context.Context, onReady func()) error {
	group, ctx := errgroup.WithContext(ctx)
	working, stopWork := context.WithCancel(context.WithoutCancel(ctx))
	public, err := p.start(ctx, working, group)
	if err == nil {
		onReady()
		<-ctx.Done()
	}
	within(ctx, shutdownLimit, func(ctx context.Context) {
		if public != nil {
			_ = public.Shutdown(ctx) // past the limit, exiting ends the calls
		}
		stopWork()
		p.server.Shutdown(ctx)
	})
	return errors.Join(err, group.Wait())
}

// start loads the market. Then it starts the workers and the gRPC listener, and the
// public one if there is a gateway.
func (p *process) start(ctx, working context.Context, group *errgroup.Group) (*httpServer, error) {
	if p.replica != nil {
		group.Go(func() error { return p.replica.Run(working) })
		select {
		case <-p.replica.Loaded():
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	for _, work := range p.workers {
		group.Go(func() error { return work(working) })
	}
	listener, err := listen(ctx, p.GRPCListen)
	if err != nil {
		return nil, blame("GRPC_LISTEN", err)
	}
	group.Go(func() error { return p.server.Serve(listener) })
	if p.public == nil {
		return nil, nil
	}
	public, err := listenHTTP(ctx, p.Listen, p.public)
	if err != nil {
		return nil, blame("LISTEN", err)
	}
	group.Go(public.serve)
	return public, nil
}

func (p *process) addresses(plan plan) []any {
	attributes := []any{"services", strings.Join(plan.names(), ","), "grpc", p.GRPCListen, "ops", p.OpsListen}
	if p.public != nil {
		attributes = append(attributes, "http", "http://"+p.Listen.reachable())
	}
	return attributes
}

// within gives a step of the shutdown its own time, although ctx has ended.
func within(ctx context.Context, limit time.Duration, step func(context.Context)) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), limit)
	defer cancel()
	step(ctx)
}
