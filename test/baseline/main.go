// Command baseline is the least that a Go server can do for each benchmarked job.
//
//	baseline auction ADDRESS AGENT_URL...
//	baseline limiter ADDRESS REDIS_URL
//	baseline insert ADDRESS DRIVER SOURCE
package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"sync"

	_ "github.com/jackc/pgx/v5/stdlib"
	"github.com/redis/go-redis/v9"
	"google.golang.org/grpc"
	_ "modernc.org/sqlite"

	limiterv1 "github.com/intenthub/intenthub/proto/intenthub/limiter/v1"
)

func main() {
	listener := must(new(net.ListenConfig).Listen(context.Background(), "tcp", os.Args[2]))
	switch args := os.Args[3:]; os.Args[1] {
	case "auction":
		log.Fatal(http.Serve(listener, auction(args))) //nolint:gosec // on loopback, and bare on purpose
	case "insert":
		log.Fatal(http.Serve(listener, insert(args[0], args[1]))) //nolint:gosec // likewise
	case "limiter":
		server := grpc.NewServer()
		limiterv1.RegisterLimiterServiceServer(server, &limiter{redis: redis.NewClient(must(redis.ParseURL(args[0])))})
		log.Fatal(server.Serve(listener))
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// auction posts the request to every agent at once, decodes their offers and encodes them again.
func auction(agents []string) http.HandlerFunc {
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 512}}
	type answer struct {
		Offers []struct {
			Ref, Service, Start, End string
			Price                    struct{ Amount, Currency string }
		}
	}
	return func(w http.ResponseWriter, r *http.Request) {
		body, answers := must(io.ReadAll(r.Body)), make([]answer, len(agents))
		var all sync.WaitGroup
		for i, url := range agents {
			all.Go(func() {
				response := must(client.Post(url, "application/json", bytes.NewReader(body))) //nolint:noctx,bodyclose,gosec // bare on purpose, and closed below
				defer response.Body.Close()
				must(0, json.Unmarshal(must(io.ReadAll(response.Body)), &answers[i]))
			})
		}
		all.Wait()
		must(0, json.NewEncoder(w).Encode(answers))
	}
}

// insert stores each request's body durably.
func insert(driver, source string) http.HandlerFunc {
	db, connections := must(sql.Open(driver, source)), 16
	if driver == "sqlite" { // it has one writer
		connections = 1
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	must(db.ExecContext(context.Background(), `CREATE TABLE IF NOT EXISTS requests (id TEXT PRIMARY KEY, body TEXT)`))
	statement := must(db.PrepareContext(context.Background(), `INSERT INTO requests VALUES ($1, $2)`))
	return func(w http.ResponseWriter, r *http.Request) {
		must(statement.ExecContext(context.WithoutCancel(r.Context()), rand.Text(), string(must(io.ReadAll(r.Body)))))
		must(io.WriteString(w, `{"ok":true}`))
	}
}

// limiter runs one script for each call, which counts in two fixed windows.
type limiter struct {
	limiterv1.UnimplementedLimiterServiceServer
	redis *redis.Client
}

var count = redis.NewScript(`
local counts = {}
for i, key in ipairs(KEYS) do
  counts[i] = redis.call('INCR', key)
  if counts[i] == 1 then redis.call('EXPIRE', key, 60) end
end
return counts`)

func (l *limiter) Spend(ctx context.Context, req *limiterv1.SpendRequest) (*limiterv1.SpendResponse, error) {
	counts, err := count.Run(ctx, l.redis, []string{req.GetClient() + req.GetToll(), req.GetClient() + req.GetSpend()[0]}).Int64Slice()
	response := &limiterv1.SpendResponse{}
	for _, spent := range counts {
		response.Standings = append(response.Standings, &limiterv1.Standing{Remaining: 60 - int32(spent)}) //nolint:gosec // a small count
	}
	return response, err
}
