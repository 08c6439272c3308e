package budget

import "strings"

// A client's name lists its payers: each has budgets of its own, and all pay for a call.
const (
	payerSeparator = "+"
	trustedPrefix  = "trusted:"
)

// WithKey names the client of a call that an address makes with an agent's key.
// A trusted key pays alone.
func WithKey(address, key string, trusted bool) string {
	if trusted {
		return trustedPrefix + key
	}
	return address + payerSeparator + "key:" + key
}

// Payers lists a client's payers.
func Payers(client string) []string { return strings.Split(client, payerSeparator) }

// IsTrusted reports whether a payer is a trusted key.
func IsTrusted(payer string) bool { return strings.HasPrefix(payer, trustedPrefix) }
