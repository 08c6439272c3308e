package connlimit

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// port is a server that reads each body, and holds the answer to /wait back until release is closed.
type port struct {
	*listener
	t                *testing.T
	waiting, release chan struct{}
}

func start(t *testing.T, connections int) *port {
	t.Helper()
	p := &port{t: t, waiting: make(chan struct{}), release: make(chan struct{})}
	server := &http.Server{ReadHeaderTimeout: time.Minute, Handler: http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/upload" {
			Exempt(r.Context())
		}
		_, _ = io.ReadAll(r.Body)
		if r.URL.Path == "/wait" {
			close(p.waiting)
			<-p.release
		}
	})}
	tcp, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	testbed.Must(t, err)
	p.listener = Apply(Limits{Connections: connections, SmallRequest: 1000, PendingBytes: 10_000}, server, tcp).(*listener)
	go server.Serve(p.listener) //nolint:errcheck // it ends with the test
	t.Cleanup(func() { _ = server.Close() })
	return p
}

func (p *port) send(text string) net.Conn {
	p.t.Helper()
	c, err := new(net.Dialer).DialContext(p.t.Context(), "tcp", p.Addr().String())
	testbed.Must(p.t, err)
	p.t.Cleanup(func() { _ = c.Close() })
	_, _ = io.WriteString(c, text)
	return c
}

func (p *port) awaitLarge(count int) {
	p.t.Helper()
	testbed.Eventually(p.t, "the large requests are counted", func() bool {
		p.limiter.mu.Lock()
		defer p.limiter.mu.Unlock()
		return p.limiter.large.Len() == count
	})
}

// allButOneByte is a request that lacks the last byte of its body.
func allButOneByte(path string, size int) string {
	return fmt.Sprintf("POST %s HTTP/1.1\r\nHost: a\r\nContent-Length: %d\r\n\r\n%s", path, size, strings.Repeat("x", size-1))
}

// isAnswered sends the rest of a request.
func isAnswered(c net.Conn, rest string) bool {
	_, _ = io.WriteString(c, rest)
	line, _ := bufio.NewReader(c).ReadString('\n')
	return strings.Contains(line, "200 OK")
}

func TestOnlyTheOldestUnfinishedLargeRequestIsClosed(t *testing.T) {
	t.Parallel()
	p := start(t, 10)
	whole := p.send(allButOneByte("/wait", 6000) + "x")
	<-p.waiting
	small := p.send(allButOneByte("/", 100))
	older := p.send(allButOneByte("/", 6000))
	p.awaitLarge(1)
	newer := p.send(allButOneByte("/", 6000))

	testbed.Same(t, "the older is answered", isAnswered(older, ""), false)
	testbed.Same(t, "the newer is answered", isAnswered(newer, "x"), true)
	testbed.Same(t, "the small one is answered", isAnswered(small, "x"), true)
	close(p.release)
	testbed.Same(t, "the whole one is answered", isAnswered(whole, ""), true)
	p.awaitLarge(0)
}

func TestOnlyAnExemptRequestMayPassTheLimit(t *testing.T) {
	t.Parallel()
	c := start(t, 10).send("")
	testbed.Same(t, "the upload is answered", isAnswered(c, allButOneByte("/upload", 50_000)+"x"), true)
	testbed.Same(t, "the next request is answered", isAnswered(c, allButOneByte("/", 50_000)+"x"), false)
}

func TestManyShortHeadersCountForWhatTheyTakeInMemory(t *testing.T) {
	t.Parallel()
	c := start(t, 10).send("GET / HTTP/1.1\r\n" + strings.Repeat("a:\r\n", 100))
	testbed.Same(t, "it is answered", isAnswered(c, ""), false)
}

func TestAConnectionMayCarryAnyNumberOfRequests(t *testing.T) {
	t.Parallel()
	c := start(t, 10).send("")
	for range 5 {
		testbed.Same(t, "it is answered", isAnswered(c, allButOneByte("/", 6000)+"x"), true)
	}
}

func TestANewConnectionClosesTheLongestSilent(t *testing.T) {
	t.Parallel()
	p := start(t, 2)
	first, second, third := p.send(""), p.send(""), p.send("")
	testbed.Same(t, "the first is answered", isAnswered(first, ""), false)
	for _, c := range []net.Conn{second, third} {
		testbed.Same(t, "a later one is answered", isAnswered(c, allButOneByte("/", 1)+"x"), true)
	}
}
