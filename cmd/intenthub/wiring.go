package main

import (
	"context"
	"errors"
	"log/slog"
	"runtime"
	"time"

	"github.com/intenthub/intenthub/gateway"
	"github.com/intenthub/intenthub/internal/domain/pricelist"
	"github.com/intenthub/intenthub/internal/platform/budget"
	brokerv1 "github.com/intenthub/intenthub/proto/intenthub/broker/v1"
	deskv1 "github.com/intenthub/intenthub/proto/intenthub/desk/v1"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	intentv1 "github.com/intenthub/intenthub/proto/intenthub/intent/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	limiterv1 "github.com/intenthub/intenthub/proto/intenthub/limiter/v1"
	sessionv1 "github.com/intenthub/intenthub/proto/intenthub/session/v1"
	waitingv1 "github.com/intenthub/intenthub/proto/intenthub/waiting/v1"
	"github.com/intenthub/intenthub/services/broker"
	"github.com/intenthub/intenthub/services/desk"
	"github.com/intenthub/intenthub/services/directory"
	"github.com/intenthub/intenthub/services/directory/photos"
	"github.com/intenthub/intenthub/services/intent"
	"github.com/intenthub/intenthub/services/ledger"
	"github.com/intenthub/intenthub/services/limiter"
	"github.com/intenthub/intenthub/services/session"
	"github.com/intenthub/intenthub/services/waiting"
	"github.com/intenthub/intenthub/services/waiting/offers"
	waitstore "github.com/intenthub/intenthub/services/waiting/store"
)

func (p *process) buildLimiter(context.Context) error {
	var store limiter.Store = limiter.NewMemory()
	if p.RedisURL != "" {
		client, err := p.redis()
		if err != nil {
			return err
		}
		store = limiter.NewRedis(client)
	}
	limiterv1.RegisterLimiterServiceServer(p.server, limiter.NewServer(store, p.budgets(), int32(p.TrustFactor)))
	return nil
}

func (p *process) buildSession(context.Context) error {
	limits := session.LimitsFor(int(p.SessionMiB) << 20)
	var store session.Store = session.NewMemory(limits)
	if p.RedisURL != "" {
		client, err := p.redis()
		if err != nil {
			return err
		}
		store = session.NewRedis(client, limits)
	}
	sessionv1.RegisterSessionServiceServer(p.server, session.NewServer(store))
	return nil
}

func (p *process) buildDirectory(ctx context.Context) error {
	lex, lexErr := p.lexicon()
	db, dbErr := p.database()
	sender, mailErr := p.mailSender()
	if err := errors.Join(lexErr, dbErr, mailErr); err != nil {
		return err
	}
	// Services in the same process see a change before it is acknowledged.
	server, err := directory.New(ctx, db, lex, func(ctx context.Context) error {
		if p.replica == nil {
			return nil
		}
		return p.replica.Refresh(ctx)
	})
	if err != nil {
		return err
	}
	directoryv1.RegisterDirectoryServiceServer(p.server, server)
	p.dependOnDatabase(directoryv1.DirectoryService_ServiceDesc.ServiceName, db)
	owners := server.Owners(p.quotas(), directory.Mailing{Sender: sender, Base: p.base(), Operator: p.operatorEmail(ctx)})
	directoryv1.RegisterOwnerServiceServer(p.server, owners)
	directoryv1.RegisterSignInServiceServer(p.server, owners.SignIns())
	directoryv1.RegisterOperatorServiceServer(p.server, owners.Operator())
	album, err := photos.New(ctx, db)
	if err != nil {
		return err
	}
	directoryv1.RegisterPhotoServiceServer(p.server, album)
	p.keep(owners)
	p.deliver(owners.Outbox())
	p.workers = append(p.workers, server.Run)
	if p.Demo {
		slog.WarnContext(ctx, "this is a demo: nothing imported or booked here reaches the real database")
		if err := server.ImportDemo(ctx); err != nil {
			return err
		}
	}
	if p.Catalog != "" {
		return blame("CATALOG", server.ImportFile(ctx, p.Catalog, p.CatalogEncoding))
	}
	return nil
}

func (p *process) buildLedger(ctx context.Context) error {
	db, dbErr := p.database()
	sender, mailErr := p.mailSender()
	texts, smsErr := p.smsSender()
	if err := errors.Join(dbErr, mailErr, smsErr); err != nil {
		return err
	}
	server, err := ledger.New(ctx, ledger.Config{
		DB:           db,
		Market:       p.market(),
		Sessions:     p.sessions(),
		Limiter:      limiterv1.NewLimiterServiceClient(p.conn("limiter")),
		Owners:       directoryv1.NewOwnerServiceClient(p.conn("directory")),
		Outbound:     p.outbound,
		Mail:         sender,
		SMS:          texts,
		Secret:       p.secret,
		HoldTTL:      time.Duration(p.HoldTTL),
		CalendarPoll: time.Duration(p.CalendarPoll),
		Origin:       string(p.PublicOrigin),
	})
	if err != nil {
		return err
	}
	ledgerv1.RegisterLedgerServiceServer(p.server, server)
	p.dependOnDatabase(ledgerv1.LedgerService_ServiceDesc.ServiceName, db)
	ledgerv1.RegisterAgendaServiceServer(p.server, server.Agenda())
	ledgerv1.RegisterStrangerServiceServer(p.server, server.Strangers())
	ledgerv1.RegisterUnseenServiceServer(p.server, server.Unseen())
	ledgerv1.RegisterCustomerServiceServer(p.server, server.Customers())
	ledgerv1.RegisterStrandedServiceServer(p.server, server.Stranded())
	ledgerv1.RegisterResultServiceServer(p.server, server.Results())
	ledgerv1.RegisterDeliveryServiceServer(p.server, server.Delivery())
	ledgerv1.RegisterOfferServiceServer(p.server, server.Offers())
	ledgerv1.RegisterRatingServiceServer(p.server, server.Ratings())
	ledgerv1.RegisterLinkServiceServer(p.server, server.Links())
	ledgerv1.RegisterMineServiceServer(p.server, server.Mine())
	p.keep(server.Mine())
	ledgerv1.RegisterLookupServiceServer(p.server, server.Lookup())
	ledgerv1.RegisterCalendarServiceServer(p.server, server.Calendars().Server())
	p.deliver(server.Outbox())
	p.workers = append(p.workers, server.Calendars().Run, server.Prover().Run, server.Tally().Run)
	p.keep(server.Keeper())
	p.privacy.SMSProvider = texts.Provider()
	return p.buildWaiters(ctx, server)
}

// buildWaiters adds the ledger's part in waiting, which a waiting service in any process may call.
func (p *process) buildWaiters(ctx context.Context, server *ledger.Server) error {
	waiters, err := server.Waiters(ctx)
	if err != nil {
		return err
	}
	ledgerv1.RegisterWaiterServiceServer(p.server, waiters)
	p.deliver(waiters.Outbox())
	p.keep(waiters)
	return nil
}

func (p *process) buildIntent(context.Context) error {
	lex, err := p.lexicon()
	if err != nil {
		return err
	}
	intentv1.RegisterIntentServiceServer(p.server, intent.NewServer(lex, p.market(), p.sessions()))
	return nil
}

func (p *process) buildBroker(context.Context) error {
	lex, err := p.lexicon()
	if err != nil {
		return err
	}
	server := broker.NewServer(broker.Config{
		Reader:     pricelist.NewReader(lex),
		Owners:     directoryv1.NewOwnerServiceClient(p.conn("directory")),
		Market:     p.market(),
		Sessions:   p.sessions(),
		Ledger:     ledgerv1.NewLedgerServiceClient(p.conn("ledger")),
		Outbound:   p.outbound,
		Negotiator: p.Negotiator,
		MaxRounds:  int(p.MaxRounds),
		Workers:    p.brokerWorkers(),
	})
	brokerv1.RegisterBrokerServiceServer(p.server, server)
	p.workers = append(p.workers, server.Run)
	return nil
}

// brokerWorkers leaves a processor to holds and confirms where the ledger runs in this process too.
func (p *process) brokerWorkers() int {
	if _, isElsewhere := p.remote["ledger"]; isElsewhere {
		return runtime.GOMAXPROCS(0)
	}
	return runtime.GOMAXPROCS(0) - 1
}

func (p *process) buildDesk(ctx context.Context) error {
	db, dbErr := p.database()
	sender, mailErr := p.mailSender()
	operator, profileErr := p.profile()
	if err := errors.Join(dbErr, mailErr, profileErr); err != nil {
		return err
	}
	server, err := desk.New(ctx, desk.Config{
		DB: db, Quotas: p.quotas(), Mail: sender, Operator: operator.Company.Email,
	})
	if err != nil {
		return err
	}
	deskv1.RegisterDeskServiceServer(p.server, server)
	p.dependOnDatabase(deskv1.DeskService_ServiceDesc.ServiceName, db)
	p.keep(server)
	p.deliver(server.Outbox())
	return nil
}

func (p *process) buildWaiting(ctx context.Context) error {
	db, err := p.database()
	if err != nil {
		return err
	}
	waits, err := waitstore.Open(ctx, db)
	if err != nil {
		return err
	}
	offerer, err := offers.New(ctx, offers.Config{
		DB:     db,
		Market: p.market(),
		Broker: brokerv1.NewBrokerServiceClient(p.conn("broker")),
		Offers: ledgerv1.NewOfferServiceClient(p.conn("ledger")),
		Hold:   time.Duration(p.WaitHold),
		Hours:  p.WaitHours,
	})
	if err != nil {
		return err
	}
	server := waiting.NewServer(waiting.Config{
		Store:    waits,
		Market:   p.market(),
		Sessions: p.sessions(),
		Broker:   brokerv1.NewBrokerServiceClient(p.conn("broker")),
		Waiters:  ledgerv1.NewWaiterServiceClient(p.conn("ledger")),
		Offers:   ledgerv1.NewOfferServiceClient(p.conn("ledger")),
		Quotas:   p.quotas(),
		Origin:   string(p.PublicOrigin),
	})
	waitingv1.RegisterWaitingServiceServer(p.server, server)
	p.dependOnDatabase(waitingv1.WaitingService_ServiceDesc.ServiceName, db)
	p.keep(server)
	p.workers = append(p.workers, offerer.Run, server.Run)
	return nil
}

func (p *process) buildGateway(ctx context.Context) (err error) {
	lex, lexErr := p.lexicon()
	operator, profileErr := p.profile()
	if err := errors.Join(lexErr, profileErr); err != nil {
		return err
	}
	p.public, err = gateway.New(ctx, gateway.Config{
		Conn:    p.conn,
		Market:  p.market(),
		Lexicon: lex,
		Profile: operator,
		Budgets: p.budgets(),
		Origin:  string(p.PublicOrigin),
		Base:    p.base(),
		Proxies: p.TrustedProxies,

		HasWaiting: p.hasWaiting,
	})
	return err
}

func (p *process) quotas() budget.Quotas {
	return budget.Quotas{Limiter: limiterv1.NewLimiterServiceClient(p.conn("limiter"))}
}

func (p *process) sessions() sessionv1.SessionServiceClient {
	return sessionv1.NewSessionServiceClient(p.conn("session"))
}
