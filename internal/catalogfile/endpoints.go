package catalogfile

import (
	"encoding/base64"
	"net/url"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

const secretPrefix = "whsec_"

// CheckEndpoint lists the faults of an endpoint by itself, as [Accept] would.
func CheckEndpoint(endpoint *directoryv1.Endpoint) []*directoryv1.Fault {
	var c checker
	c.endpoint("", endpoint)
	return c.faults
}

// endpoint checks one that may be left out. It quotes neither value, since a
// URL can be a secret too. Whether the URL may be dialled is judged at each call.
func (c *checker) endpoint(path string, endpoint *directoryv1.Endpoint) {
	if endpoint == nil {
		return
	}
	if path := join(path, "url"); c.required(path, endpoint.GetUrl(), maxURL) {
		c.url(path, endpoint.GetUrl(), "https", "http")
	}
	if path := join(path, "secret"); c.required(path, endpoint.GetSecret(), maxURL) && !isSecret(endpoint.GetSecret()) {
		c.fault(path, "must be %s and then %d to %d random bytes in base64, as from: openssl rand -base64 32",
			secretPrefix, minSecretBytes, maxSecretBytes)
	}
}

func (c *checker) url(path, text string, schemes ...string) {
	switch parsed, err := url.Parse(text); {
	case err != nil || !slices.Contains(schemes, parsed.Scheme) || parsed.Hostname() == "":
		c.fault(path, "must be a whole URL that starts with %s:// and names a host", strings.Join(schemes, ":// or "))
	case parsed.User != nil:
		c.fault(path, "must not hold a user or a password")
	case strings.Contains(text, "#"):
		c.fault(path, "must not have a fragment: remove the # and what follows it")
	}
}

func isSecret(text string) bool {
	encoded, prefixed := strings.CutPrefix(text, secretPrefix)
	key, err := base64.StdEncoding.DecodeString(encoded)
	return prefixed && err == nil && len(key) >= minSecretBytes && len(key) <= maxSecretBytes
}

// isPrivate spots a secret or a URL written in the wrong place, which a fault must not quote.
func isPrivate(text string) bool {
	return strings.Contains(text, secretPrefix) || strings.Contains(text, "://")
}

// ownAgent refuses what a business's own agent keeps for itself.
func (c *checker) ownAgent(business *directoryv1.Business) {
	c.leftOut("", business, "hours", "hoursOn", "staff", "resources")
	for i, service := range business.GetServices() {
		c.leftOut(index("services", i), service, "uses", "gap", "byStaff", "seats", "classes", "travel")
	}
}

func (c *checker) leftOut(path string, message proto.Message, keys ...string) {
	fields := message.ProtoReflect().Descriptor().Fields()
	for _, key := range keys {
		if message.ProtoReflect().Has(fields.ByJSONName(key)) {
			c.fault(join(path, key), "must be left out beside agent, which keeps its own diary")
		}
	}
}
