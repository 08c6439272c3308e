package main

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"
	"google.golang.org/grpc"

	"github.com/intenthub/intenthub/gateway/profile"
	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/outbox"
	"github.com/intenthub/intenthub/internal/platform/rpc"
	"github.com/intenthub/intenthub/internal/platform/safehttp"
	"github.com/intenthub/intenthub/internal/privacy"
	"github.com/intenthub/intenthub/internal/replica"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	outboxv1 "github.com/intenthub/intenthub/proto/intenthub/outbox/v1"
	privacyv1 "github.com/intenthub/intenthub/proto/intenthub/privacy/v1"
)

// process holds what the parts in one process share. Each thing is opened when
// the first part asks for it.
type process struct {
	*settings
	server *rpc.Server
	secret string // the cluster token, which also signs what every replica must accept
	remote map[string]*grpc.ClientConn
	// hasWaiting is whether the waiting service runs here, or at a known address.
	hasWaiting bool

	lexicon  func() (*lexicon.Lexicon, error)
	profile  func() (*profile.Profile, error)
	database func() (*database.DB, error)
	redis    func() (redis.UniversalClient, error)
	replica  *replica.Replica     // nil until a part asks for it
	withheld []directoryv1.Secret // from the replica
	outbound *safehttp.Client
	outboxes outbox.Server
	privacy  privacy.Server

	checkDatabase func(context.Context) error // nil without a database

	public  http.Handler // nil without the gateway
	workers []func(context.Context) error
	opened  []io.Closer
}

// assemble builds the plan's parts. The process must be closed even after an error.
func (p *process) assemble(ctx context.Context, plan plan) error {
	p.lexicon = sync.OnceValues(p.load)
	p.profile = sync.OnceValues(func() (*profile.Profile, error) {
		loaded, err := profile.Load(p.SiteDir)
		return loaded, blame("SITE_DIR", err)
	})
	p.database = sync.OnceValues(func() (*database.DB, error) { return p.openDatabase(ctx) })
	p.redis = sync.OnceValues(p.openRedis)
	p.outbound = safehttp.New(p.AllowPrivateTargets)
	p.withheld = plan.withheld()
	p.hasWaiting = plan.reaches(optionalPart)
	if err := p.connect(plan); err != nil {
		return err
	}
	for _, part := range plan.here {
		if err := part.build(p, ctx); err != nil {
			return err
		}
	}
	outboxv1.RegisterOutboxServiceServer(p.server, &p.outboxes)
	privacyv1.RegisterPrivacyServiceServer(p.server, &p.privacy)
	p.privacy.Keep, p.privacy.SendsMail = time.Duration(p.KeepContacts), p.SMTPURL != ""
	p.workers = append(p.workers, p.privacy.Run)
	return nil
}

func (p *process) connect(plan plan) error {
	cluster, tokenErr := p.ensureClusterToken()
	security, tlsErr := p.security()
	if err := errors.Join(tokenErr, tlsErr, blame("CALLER_TOKEN", p.CallerToken.check())); err != nil {
		return err
	}
	if cluster == string(p.CallerToken) {
		return blame("CALLER_TOKEN", errors.New("must differ from the cluster token"))
	}
	p.secret = cluster
	p.server = rpc.NewServer(rpc.Tokens{Cluster: cluster, Caller: string(p.CallerToken)}, security)
	p.remote = map[string]*grpc.ClientConn{}
	for name, address := range plan.elsewhere {
		conn, err := rpc.Dial(string(address), cluster, security)
		if err != nil {
			return err
		}
		p.remote[name], p.opened = conn, append(p.opened, conn)
	}
	return nil
}

// conn reaches a service, wherever it runs.
func (p *process) conn(name string) grpc.ClientConnInterface {
	if conn, ok := p.remote[name]; ok {
		return conn
	}
	return p.server.Local()
}

// market returns the process's one copy of the directory.
func (p *process) market() *replica.Replica {
	if p.replica == nil {
		p.replica = replica.New(directoryv1.NewDirectoryServiceClient(p.conn("directory")), p.withheld...)
	}
	return p.replica
}

// deliver runs a service's outbox, and shows it to operators.
func (p *process) deliver(box *outbox.Box) {
	p.workers, p.outboxes.Boxes = append(p.workers, box.Run), append(p.outboxes.Boxes, box)
}

// keep puts a service's personal data under retention and erasure.
func (p *process) keep(keeper privacy.Keeper) { p.privacy.Keepers = append(p.privacy.Keepers, keeper) }

func (p *process) openDatabase(ctx context.Context) (db *database.DB, err error) {
	schema := ""
	if p.Demo {
		schema = "intenthub_demo"
	}
	if p.DatabaseURL != "" {
		db, err = database.OpenPostgres(ctx, p.DatabaseURL, schema)
		err = blame("DATABASE_URL", err)
	} else {
		db, err = database.OpenSQLite(ctx, p.sqliteFile(p.DataDir))
		err = blame("DATA_DIR", err)
	}
	if err == nil {
		p.opened = append(p.opened, db)
		p.privacy.DB = db
	}
	return db, err
}

func (p *process) openRedis() (redis.UniversalClient, error) {
	client, err := database.OpenRedis(p.RedisURL)
	if _, quotesPassword := errors.AsType[*url.Error](err); quotesPassword {
		err = errors.New("is not a URL")
	}
	if err == nil {
		p.opened = append(p.opened, client)
	}
	return client, blame("REDIS_URL", err)
}

func (p *process) close() (err error) {
	for _, opened := range slices.Backward(p.opened) {
		err = errors.Join(err, opened.Close())
	}
	return err
}
