package main

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const minTokenLength = 16

var throughDNS = regexp.MustCompile(`^dns://[^/]*/`)

// address is HOST:PORT, or empty. A peer's may name its DNS server: dns://SERVER/HOST:PORT.
type address string

func (a *address) UnmarshalText(text []byte) error {
	_, port, err := net.SplitHostPort(throughDNS.ReplaceAllString(string(text), ""))
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil && len(text) > 0 {
		return errors.New("must be a host and a port, such as 127.0.0.1:8080")
	}
	*a = address(text)
	return nil
}

// reachable is where a client on this machine finds something that listens on a.
func (a address) reachable() string {
	host, port, _ := net.SplitHostPort(string(a))
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return net.JoinHostPort(host, port)
}

// origin is a scheme and a host, with no path, or empty.
type origin string

func (o *origin) UnmarshalText(text []byte) error {
	const longest = 300 // leaves a link within the API's 512 characters
	base := strings.ToLower(strings.TrimSuffix(string(text), "/"))
	parsed, err := url.Parse(base)
	if base != "" && (err != nil || len(base) > longest || parsed.Hostname() == "" ||
		base != "https://"+parsed.Host && base != "http://"+parsed.Host) {
		return errors.New("must be http:// or https:// and a host, with no path, such as https://hub.example.com")
	}
	*o = origin(base)
	return nil
}

// networks are CIDRs, separated by commas.
type networks []netip.Prefix

func (n *networks) UnmarshalText(text []byte) error {
	for cidr := range strings.FieldsSeq(strings.ReplaceAll(string(text), ",", " ")) {
		network, err := netip.ParsePrefix(cidr)
		if err != nil {
			return fmt.Errorf("%q is not a network such as 192.0.2.0/24, or 192.0.2.1/32 for one address", cidr)
		}
		*n = append(*n, network)
	}
	return nil
}

// token is a credential, or empty. It is checked after parsing, because a
// parsing error would quote it.
type token string

func (t token) check() error {
	if t != "" && (len(t) < minTokenLength || strings.ContainsFunc(string(t), func(r rune) bool { return r <= ' ' || r > '~' })) {
		return fmt.Errorf("must be at least %d ASCII characters, without spaces", minTokenLength)
	}
	return nil
}

// period is a positive duration.
type period time.Duration

func (p *period) UnmarshalText(text []byte) error {
	duration, err := time.ParseDuration(string(text))
	if err != nil || duration < time.Millisecond {
		return errors.New("must be a positive duration, such as 90s, 10m or 24h")
	}
	*p = period(duration)
	return nil
}

// count is a positive number.
type count int32

func (c *count) UnmarshalText(text []byte) error {
	const most = 1_000_000
	number, err := strconv.ParseInt(string(text), 10, 32)
	if err != nil || number < 1 || number > most {
		return fmt.Errorf("must be a whole number from 1 to %d", most)
	}
	*c = count(number)
	return nil
}

// blame names the setting behind an error, as a flag and as a variable.
func blame(setting string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("--%s (INTENTHUB_%s): %w", strings.ReplaceAll(strings.ToLower(setting), "_", "-"), setting, err)
}
