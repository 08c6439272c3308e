package connlimit

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"sync/atomic"
)

// headerLineSize is about what a parsed header takes beyond its text.
const headerLineSize = 128

// Apply makes a server keep to the limits, and returns the listener that it must serve.
// It wraps the server's Handler, and sets its ConnState and ConnContext.
func Apply(limits Limits, server *http.Server, port *net.TCPListener) net.Listener {
	server.Handler = watchArrival(server.Handler)
	server.ConnState = func(c net.Conn, state http.ConnState) { c.(*conn).track(state) }
	server.ConnContext = func(ctx context.Context, c net.Conn) context.Context { return context.WithValue(ctx, connKey{}, c) }
	return &listener{port, &limiter{limits: limits}}
}

type connKey struct{}

// Exempt takes the request of a context out of PendingBytes. Its handler must then bound the memory itself.
func Exempt(ctx context.Context) {
	if c, isLimited := ctx.Value(connKey{}).(*conn); isLimited {
		c.isExempt.Store(true)
		c.limiter.settle(c)
	}
}

type listener struct {
	*net.TCPListener
	limiter *limiter
}

func (l *listener) Accept() (net.Conn, error) {
	accepted, err := l.AcceptTCP()
	if err != nil {
		return nil, err
	}
	return &conn{TCPConn: accepted, limiter: l.limiter}, nil
}

// conn tells its limiter how much of a request it has read.
type conn struct {
	*net.TCPConn
	account
	limiter     *limiter
	pastHeaders atomic.Bool
	isExempt    atomic.Bool
}

func (c *conn) Read(into []byte) (int, error) {
	n, err := c.TCPConn.Read(into)
	size := n
	if !c.pastHeaders.Load() {
		size += headerLineSize * bytes.Count(into[:n], []byte("\n"))
	}
	if size > 0 && !c.isExempt.Load() {
		c.limiter.grow(c, size)
	}
	return n, err
}

func (c *conn) track(state http.ConnState) {
	switch state {
	case http.StateNew:
		c.limiter.add(c)
	case http.StateActive:
		c.pastHeaders.Store(true)
	case http.StateIdle:
		c.pastHeaders.Store(false)
		c.isExempt.Store(false)
		c.limiter.settle(c)
	case http.StateClosed, http.StateHijacked:
		c.limiter.remove(c)
	}
}

// watchArrival tells the limiter when a request has arrived whole.
func watchArrival(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := r.Context().Value(connKey{}).(*conn)
		if r.Body == http.NoBody {
			c.limiter.settle(c)
			next.ServeHTTP(w, r)
			return
		}
		watched := *r // the server needs to find its own body in r afterwards
		watched.Body = &body{r.Body, c}
		next.ServeHTTP(w, &watched)
	})
}

type body struct {
	io.ReadCloser
	conn *conn
}

func (b *body) Read(into []byte) (int, error) {
	n, err := b.ReadCloser.Read(into)
	if errors.Is(err, io.EOF) {
		b.conn.limiter.settle(b.conn)
	}
	return n, err
}
