package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"log/slog"
	"net"
	"net/http"
	"net/http/pprof"
	"regexp"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
)

type httpServer struct {
	*http.Server
	listener net.Listener
}

func listen(ctx context.Context, at address) (net.Listener, error) {
	if at == "" { // which would mean every interface
		return nil, errors.New("must not be empty")
	}
	return new(net.ListenConfig).Listen(ctx, "tcp", string(at))
}

// listenHTTP opens a port whose deadlines keep a slow or silent client from pinning it.
func listenHTTP(ctx context.Context, at address, handler http.Handler) (*httpServer, error) {
	listener, err := listen(ctx, at)
	return &httpServer{listener: listener, Server: &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       15 * time.Second,
		WriteTimeout:      30 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ConnState:         newConnLimiter().track,
		ErrorLog:          log.New(serverLog{}, "", 0),
	}}, err
}

// maxConnections bounds the memory that one port's clients can take.
const maxConnections = 4096

// connLimiter makes room for a new connection by closing the one that has gone longest
// without beginning or ending a request. So idle and slow clients keep nobody out.
type connLimiter struct {
	open *lru.Cache[net.Conn, struct{}]
}

func newConnLimiter() connLimiter {
	open, _ := lru.NewWithEvict(maxConnections, func(conn net.Conn, _ struct{}) { _ = conn.Close() }) // fails only for a size below one
	return connLimiter{open}
}

func (c connLimiter) track(conn net.Conn, state http.ConnState) {
	if state == http.StateClosed {
		c.open.Remove(conn)
	} else {
		c.open.Add(conn, struct{}{})
	}
}

func (s *httpServer) serve() error {
	if err := s.Serve(s.listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// serverLog logs net/http's own complaints without the client address that it puts in them.
type serverLog struct{}

var peerAddress = regexp.MustCompile(`(\d+\.\d+\.\d+\.\d+|\[[^\]]*:[^\]]*\]):\d+`)

func (serverLog) Write(line []byte) (int, error) {
	slog.Error("http server", "error", string(peerAddress.ReplaceAll(line, []byte("a client"))))
	return len(line), nil
}

func opsHandler(metrics http.Handler, ready func() bool) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", metrics)
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	mux.Handle("GET /debug/pprof/heap", pprof.Handler("heap"))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, _ *http.Request) {
		if !ready() {
			http.Error(w, "not ready", http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ready")
	})
	return mux
}
