package gateway

import (
	"context"
	"errors"
	"sync"

	"google.golang.org/grpc"
	"google.golang.org/grpc/health/grpc_health_v1"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
	deskv1 "github.com/intenthub/intenthub/proto/intenthub/desk/v1"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	limiterv1 "github.com/intenthub/intenthub/proto/intenthub/limiter/v1"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
	waitingv1 "github.com/intenthub/intenthub/proto/intenthub/waiting/v1"
)

// probe is a call that changes nothing, and fails if the service or its store does.
type probe func(context.Context, grpc.ClientConnInterface) error

func probes() map[string]probe {
	const nobody = "health-probe"
	return map[string]probe{
		"intent": serving(""),
		"broker": serving(""),
		"ledger": writableAnd(ledgerv1.LedgerService_ServiceDesc, func(ctx context.Context, conn grpc.ClientConnInterface) error {
			return errorOf(ledgerv1.NewLedgerServiceClient(conn).ListBusy(ctx, &ledgerv1.ListBusyRequest{Businesses: []string{nobody}}))
		}),
		"limiter": func(ctx context.Context, conn grpc.ClientConnInterface) error {
			return errorOf(limiterv1.NewLimiterServiceClient(conn).Spend(ctx, &limiterv1.SpendRequest{Client: nobody, Report: []string{budget.API}, Strict: true}))
		},
		"session": func(ctx context.Context, conn grpc.ClientConnInterface) error {
			if _, err := sessionv1.NewSessionServiceClient(conn).Get(ctx, &sessionv1.GetRequest{Session: nobody}); !errors.Is(err, apierror.UnknownSession) {
				return err
			}
			return nil
		},
		"directory": writableAnd(directoryv1.DirectoryService_ServiceDesc, func(ctx context.Context, conn grpc.ClientConnInterface) error {
			return errorOf(directoryv1.NewDirectoryServiceClient(conn).ListChanges(ctx, &directoryv1.ListChangesRequest{After: 1 << 62}))
		}),
		"waiting": writableAnd(waitingv1.WaitingService_ServiceDesc, func(ctx context.Context, conn grpc.ClientConnInterface) error {
			return errorOf(waitingv1.NewWaitingServiceClient(conn).ListWaits(ctx, &waitingv1.ListWaitsRequest{Session: nobody}))
		}),
		"desk": writableAnd(deskv1.DeskService_ServiceDesc, func(ctx context.Context, conn grpc.ClientConnInterface) error {
			return errorOf(deskv1.NewDeskServiceClient(conn).ListGuestbook(ctx, &deskv1.ListGuestbookRequest{Limit: 1}))
		}),
	}
}

// serving asks for the health of one gRPC service, or with no name for that of its process.
func serving(service string) probe {
	return func(ctx context.Context, conn grpc.ClientConnInterface) error {
		answer, err := grpc_health_v1.NewHealthClient(conn).Check(ctx, &grpc_health_v1.HealthCheckRequest{Service: service})
		if answer.GetStatus() != grpc_health_v1.HealthCheckResponse_SERVING {
			return errors.Join(err, apierror.Unavailable)
		}
		return nil
	}
}

// writableAnd probes a service with a database. Its health tells whether that takes writes, and read whether its tables answer.
func writableAnd(service grpc.ServiceDesc, read probe) probe {
	return func(ctx context.Context, conn grpc.ClientConnInterface) error {
		if err := serving(service.ServiceName)(ctx, conn); err != nil {
			return err
		}
		return read(ctx, conn)
	}
}

func errorOf[T any](_ T, err error) error { return err }

// health probes every service that the hub runs at once, and tells which ones work.
func health(config Config) func(context.Context) map[string]bool {
	running := probes()
	if !config.HasWaiting {
		delete(running, "waiting")
	}
	return func(ctx context.Context) map[string]bool {
		var mu sync.Mutex
		var all sync.WaitGroup
		working := map[string]bool{}
		for name, probe := range running {
			all.Go(func() {
				err := probe(ctx, config.Conn(name))
				mu.Lock()
				defer mu.Unlock()
				working[name] = err == nil
			})
		}
		all.Wait()
		return working
	}
}
