//go:build linux

package test

import (
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"golang.org/x/net/dns/dnsmessage"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// serveDNS answers every name with 127.0.0.N, for each N of the current replicas.
func serveDNS(t *testing.T, replicas *atomic.Value) (address string) {
	conn, err := new(net.ListenConfig).ListenPacket(t.Context(), "udp", "127.0.0.1:0")
	testbed.Must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	go func() {
		for buffer := make([]byte, 1500); ; {
			size, from, err := conn.ReadFrom(buffer)
			var m dnsmessage.Message
			if err != nil || m.Unpack(buffer[:size]) != nil {
				return
			}
			m.Response, m.Authoritative, m.Additionals = true, true, nil
			for _, n := range replicas.Load().([]byte) {
				if q := m.Questions[0]; q.Type == dnsmessage.TypeA {
					m.Answers = append(m.Answers, dnsmessage.Resource{Header: dnsmessage.ResourceHeader{Name: q.Name, Class: q.Class}, Body: &dnsmessage.AResource{A: [4]byte{127, 0, 0, n}}})
				}
			}
			packed, _ := m.Pack()
			_, _ = conn.WriteTo(packed, from)
		}
	}()
	return conn.LocalAddr().String()
}

func TestNewReplicasAreFoundAndARollingRestartFailsNoRequest(t *testing.T) {
	t.Parallel()
	var replicas atomic.Value
	replicas.Store([]byte{2})
	server := serveDNS(t, &replicas)
	c := newCluster(t, settings{"CATALOG": catalogOf(t, salon("a", nil))})
	backends, ports := services[:len(services)-1], map[string]string{}
	for _, name := range backends {
		_, ports[name], _ = net.SplitHostPort(c.shared[strings.ToUpper(name)+"_ADDR"])
		c.shared[strings.ToUpper(name)+"_ADDR"] = fmt.Sprintf("dns://%s/%s.hub.test.:%s", server, name, ports[name])
	}
	generation := func(n int) map[string]*hub {
		started := map[string]*hub{}
		for _, name := range backends {
			started[name] = newHub(t, c.shared, name)
			started[name].settings["GRPC_LISTEN"] = fmt.Sprintf("127.0.0.%d:%s", n, ports[name])
			started[name].start()
		}
		return started
	}
	old, gateway := generation(2), newHub(t, c.shared, "gateway").start()

	var load sync.WaitGroup
	var done atomic.Bool
	var visits atomic.Int64
	for _, at := range []string{"09:00", "11:00", "13:00", "15:00"} {
		load.Go(func() {
			for ; !done.Load(); time.Sleep(10 * time.Millisecond) {
				v := gateway.visitor()
				v.cancel(v.book("o " + at)).ok()
				visits.Add(1)
			}
		})
	}
	defer load.Wait()
	defer done.Store(true)
	afterMore := func() {
		goal := visits.Load() + 20
		testbed.Eventually(t, "more visits are booked", func() bool { return visits.Load() > goal })
	}
	afterMore()

	fresh := generation(3)
	replicas.Store([]byte{2, 3})
	began := time.Now()
	testbed.Eventually(t, "the new broker takes a round", func() bool {
		page, _ := send(t.Context(), http.MethodGet, "http://"+fresh["broker"].settings["OPS_LISTEN"]+"/metrics", "", nil)
		time.Sleep(200 * time.Millisecond)
		return strings.Contains(page.body, "intenthub_round_duration_seconds_count")
	})
	t.Logf("the new broker took its first round after %v", time.Since(began).Round(time.Second))

	replicas.Store([]byte{3})
	time.Sleep(12 * time.Second) // as a pod's preStop does, until every connection has been renewed
	for _, name := range backends {
		code, _ := old[name].process.Stop(syscall.SIGTERM)
		testbed.Same(t, "the exit code of "+name, code, 0)
	}
	afterMore()
}
