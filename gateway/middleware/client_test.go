package middleware

import (
	"net/http"
	"net/netip"
	"testing"
)

func TestTheClientIsTheLastUntrustedAddress(t *testing.T) {
	t.Parallel()
	proxies := []netip.Prefix{netip.MustParsePrefix("192.0.2.0/24")}
	for _, c := range []struct {
		peer      string
		forwarded []string
		want      string
	}{
		{"203.0.113.1:5", []string{"203.0.113.9"}, "203.0.113.1"},
		{"192.0.2.1:5", nil, "192.0.2.1"},
		{"192.0.2.1:5", []string{"198.51.100.1, 203.0.113.9, 192.0.2.7"}, "203.0.113.9"},
		{"[::ffff:192.0.2.1]:5", []string{"198.51.100.1", "203.0.113.9:4711"}, "203.0.113.9"},
		{"192.0.2.1:5", []string{"198.51.100.1, unknown"}, "192.0.2.1"},
		{"192.0.2.1:5", []string{"2001:db8::1:2"}, "2001:db8::ffff"},
	} {
		got := clientOf(&http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": c.forwarded}}, proxies)
		if got != clientOf(&http.Request{RemoteAddr: c.want}, nil) {
			t.Errorf("%s forwarding %q is not %s", c.peer, c.forwarded, c.want)
		}
	}
	if clientOf(&http.Request{RemoteAddr: "2001:db8:0:1::1"}, nil) == clientOf(&http.Request{RemoteAddr: "2001:db8:0:2::1"}, nil) {
		t.Error("two /64 networks are one client")
	}
}
