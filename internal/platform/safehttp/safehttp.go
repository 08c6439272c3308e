// Package safehttp makes every call to a URL that a business gave the hub. It
// checks the address that it dials. A signed call follows no redirect, and reads a bounded answer.
package safehttp

import (
	"errors"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"syscall"
	"time"

	"code.dny.dev/ssrf"
	lru "github.com/hashicorp/golang-lru/v2"
)

// MaxAnswer is the most bytes of an answer that are read.
const MaxAnswer = 64 << 10

const userAgent = "IntentHub/1"

// connectLimit ends a dial or a handshake, which net/http carries on with after its request has given up.
const connectLimit = 2 * time.Second

var (
	// ErrForbidden is a URL that leads somewhere the hub does not call.
	ErrForbidden = errors.New("only public addresses are called, and only over https, unless ALLOW_PRIVATE_TARGETS names their network")
	// ErrTooLarge is an answer of more than MaxAnswer bytes. Its status is still given.
	ErrTooLarge = errors.New("the answer is larger than 64 KiB")
)

// Client calls businesses. It is safe for concurrent use.
type Client struct {
	Secure, Plain http.RoundTripper // for https and http

	targets *lru.Cache[place, target]
}

// New returns a client for public addresses over https, and for the allowed
// networks over either scheme.
func New(allowed []netip.Prefix) *Client {
	public := ssrf.New()
	targets, _ := lru.New[place, target](maxTargets) // fails only for a size below one
	return &Client{
		targets: targets,
		Secure:  transport(allowed, func(address netip.Addr) bool { return public.SafeAddr(address) == nil }),
		Plain:   transport(allowed, func(netip.Addr) bool { return false }),
	}
}

func transport(allowed []netip.Prefix, also func(netip.Addr) bool) *http.Transport {
	// Control sees the address after its name is resolved, so DNS cannot swap it.
	dialer := &net.Dialer{Timeout: connectLimit, Control: func(_, target string, _ syscall.RawConn) error {
		parsed, err := netip.ParseAddrPort(target)
		address := parsed.Addr().Unmap()
		if err == nil && (also(address) || slices.ContainsFunc(allowed, func(network netip.Prefix) bool { return network.Contains(address) })) {
			return nil
		}
		return ErrForbidden
	}}
	return &http.Transport{
		DialContext:            dialer.DialContext,
		TLSHandshakeTimeout:    connectLimit,
		DisableCompression:     true,
		MaxResponseHeaderBytes: 16 << 10,
		MaxIdleConns:           4096,
		MaxIdleConnsPerHost:    512, // one host may run the agents of hundreds of businesses
		IdleConnTimeout:        30 * time.Second,
	}
}

// RoundTrip sends a request under the guard of its scheme.
func (c *Client) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.URL.Scheme == "https" {
		return c.Secure.RoundTrip(request)
	}
	return c.Plain.RoundTrip(request)
}
