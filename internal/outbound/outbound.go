// Package outbound makes every call to a URL that a business gave the hub. It
// checks the address that it dials. A signed call follows no redirect, and reads a bounded answer.
package outbound

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strconv"
	"syscall"
	"time"

	"code.dny.dev/ssrf"
	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/intenthub/intenthub/internal/telemetry"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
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
}

// New returns a client for public addresses over https, and for the allowed
// networks over either scheme.
func New(allowed []netip.Prefix) *Client {
	public := ssrf.New()
	return &Client{
		Secure: transport(allowed, func(address netip.Addr) bool { return public.SafeAddr(address) == nil }),
		Plain:  transport(allowed, func(netip.Addr) bool { return false }),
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

// Answer is what a business replied.
type Answer struct {
	Status int
	Body   []byte
}

// Post sends JSON to a path under an endpoint, signed as Standard Webhooks under
// the id. The call must be safe to repeat. Errors do not quote the URL, which may hold a secret.
func (c *Client) Post(ctx context.Context, to *directoryv1.Endpoint, path, id string, body []byte) (Answer, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, to.GetUrl(), bytes.NewReader(body))
	if err != nil {
		return Answer{}, errors.New("the URL is not valid")
	}
	if path != "" {
		request.URL = request.URL.JoinPath(path)
		if request.URL.Path[0] != '/' { // joined to an empty path
			request.URL.Path = "/" + request.URL.Path
		}
	}
	if request.Header, err = Sign(to.GetSecret(), id, body); err != nil {
		return Answer{}, err
	}
	// This header is not sent. It lets net/http try again when a kept connection turns out to be closed.
	request.Header["Idempotency-Key"] = nil
	end := telemetry.Call(ctx, "POST "+path, "server.address", request.URL.Host)
	answer, err := c.do(request)
	end(err)
	return answer, err
}

// Sign returns the headers of a signed call.
func Sign(secret, id string, body []byte) (http.Header, error) {
	signer, err := webhooks.NewWebhook(secret)
	if err != nil {
		return nil, fmt.Errorf("the secret is not valid: %w", err)
	}
	now := time.Now()
	signature, err := signer.Sign(id, now, body)
	return http.Header{
		"Content-Type":      {"application/json"},
		"User-Agent":        {userAgent},
		"Webhook-Id":        {id},
		"Webhook-Timestamp": {strconv.FormatInt(now.Unix(), 10)},
		"Webhook-Signature": {signature},
	}, err
}

// RoundTrip sends a request under the guard of its scheme.
func (c *Client) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.URL.Scheme == "https" {
		return c.Secure.RoundTrip(request)
	}
	return c.Plain.RoundTrip(request)
}

func (c *Client) do(request *http.Request) (Answer, error) {
	response, err := c.RoundTrip(request)
	if err != nil {
		return Answer{}, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, MaxAnswer+1))
	if len(body) > MaxAnswer {
		body, err = nil, ErrTooLarge
	}
	return Answer{response.StatusCode, body}, err
}
